name: where-to-open-next
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python=3.13  # Binder cannot read a range.
  - beautifulsoup4>=4.13.5,<5
  - jinja2>=3.1,<4
  - jupyterlab>=4.4,<5
  - markdown-it-py>=3,<5
  - matplotlib-base>=3.10,<4
  - nbclient>=0.10,<1
  - nbformat>=5.10,<6
  - numpy>=2.0.2,<3
  - pandas>=2.2.2,<4
  - plotly>=5.24,<8
  - python-calamine>=0.4,<1
  - scikit-learn>=1.6,<2
  - scipy>=1.14,<2
  - seaborn>=0.13.2,<1
  - statsmodels>=0.14.4,<1
  - tornado>=6.4,<7
  - tqdm>=4.66,<5
  # For the tests.
  - hypothesis>=6.120
  - nbval>=0.11
  - openpyxl>=3.1
  - pytest>=8.3
  - pytest-xdist>=3.6
  - pip
  - pip:
      - --editable .
