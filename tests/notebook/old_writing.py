"""Memos as people typed them into the code cell of format 2, with the prose that each holds."""

COMMENT = "# Write in place of the dots, between the quotes.\n"
CHECK = '\ncheck("memo", answer)'
BLANK = f'{COMMENT}answer = r"""\n...\n"""{CHECK}'
PROSE = 'Open in "B": it\'s $44,000, not $38,000.\n\nA loss is unlikely \\ <b>rare</b>.'
TYPED = {
    BLANK.replace("...", PROSE): PROSE,
    BLANK.replace("...", f"...\n{PROSE}"): PROSE,
    f'answer = r"""Say "Go""""{CHECK}': 'Say "Go"',
    f'answer = r"""\nNever closed.{CHECK}': "Never closed.",
    f"answer = r“““\nCurly quotes.\n”””{CHECK}": "Curly quotes.",
    f'answer = "One pair."{CHECK}': "One pair.",
    f"answer = No quotes, at all.{CHECK}": "No quotes, at all.",
    f'answer = r"""\nSay """this""" now.\n"""{CHECK}': 'Say """this""" now.',
    f"# As comments,\n# on two lines.\n{BLANK}": "As comments,\non two lines.",
    f"{BLANK}\nBelow the check.": "Below the check.",
}
