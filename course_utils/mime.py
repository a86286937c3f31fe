"""The name under which a notebook saves an explorer. It is here so that reading one is quick."""

PLOTLY = "application/vnd.plotly.v1+json"
