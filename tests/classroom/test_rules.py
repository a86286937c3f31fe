"""Each rule for owners, decisions and grades. SUMS is worth 4 points, and ESSAY 10."""

from dataclasses import replace

import pytest

from course_utils.classroom.outputs.filling import filled_gradebook
from course_utils.classroom.papers import Flag, Worksheet
from course_utils.classroom.rows import row_of
from tests.classroom.plain_papers import (
    ANN,
    ANN_AGAIN,
    BOB,
    ESSAY,
    EXPORT,
    PDF,
    SUM,
    SUMS,
    Class,
    decided,
    paper,
    unread,
)

MOODLE = "Identifier,Full name,Email address,Grade,Maximum grade\n"
MOODLE += "Participant 1,Ann Lee,a@x.test,,4\nParticipant 2,Bob Ray,b@x.test,,4\n"
FROM_ANN = "Ann Lee_1_assignsubmission_file/"


@pytest.mark.parametrize(
    ("files", "export", "owners", "held"),
    [
        # A name in Canvas's form is proof with the student's name, their id, or Canvas's zip.
        ({"annlee_1_5_h": ""}, EXPORT, ["canvas 1"], []),
        ({"team_1_5_h": ""}, EXPORT, ["canvas 1"], []),
        ({"team_1_2_5_h": ""}, EXPORT, [None], ["canvas 1", "canvas 2"]),
        ({"team_1_2_5_h": "bray"}, EXPORT, ["canvas 2"], []),
        ({"leeann_1_2_5_h": ""}, EXPORT, ["canvas 1"], []),
        ({"team_1_2_5_h": "afox"}, EXPORT, [None], ["canvas 3", "canvas 1", "canvas 2"]),
        ({"team_1_2_5_h": ""}, "", [None], ["canvas 1", "canvas 2"]),
        ({"left_9_5_h": ""}, EXPORT, [None], []),
        ({"left_9_5_h": "alee"}, EXPORT, [None], ["canvas 1"]),
        ({"x_1_5_h": "s1", "y_2_6_h": "s1"}, "", [None, None], ["canvas 1", "canvas 2"]),
        ({"x_1_5_h": "s1", "x_1_6_h": "s1"}, "", ["canvas 1", "canvas 1"], []),
        ({"x_1_5_h": "", "y_2_6_h": ""}, "", ["canvas 1", "canvas 2"], []),
        ({"x_1_5_h": "2", "y_2_6_h": "2"}, "", [None, "canvas 2"], ["canvas 1"]),
        ({"Team_1_assignsubmission_file/h": ""}, MOODLE, [None], []),
        ({"Team_1_assignsubmission_file/h": "a@x.test"}, MOODLE, ["moodle 1"], []),
        ({f"{FROM_ANN}h": "b@x.test"}, MOODLE, [None], ["moodle 1"]),
        (
            {f"{FROM_ANN}h": "2", "Bo_2_assignsubmission_file/h": ""},
            "",
            ["moodle 1", "moodle 2"],
            [],
        ),
        ({"Lee Ann_1_assignsubmission_file/h": ""}, MOODLE, [None], []),
        ({"h": "b@x.test"}, MOODLE, ["moodle 2"], []),
        ({"h": "bob ray"}, MOODLE, [None], ["moodle 2"]),
        ({"h": "alee", "g": "alee"}, EXPORT, [None, None], ["canvas 1", "canvas 1"]),
        ({"bray/h": ""}, EXPORT, [None], ["canvas 2"]),
        ({"bray/week/h": "alee"}, EXPORT, ["canvas 1"], []),
        ({"Mary-Ann Lee_1_assignsubmission_file/h": ""}, MOODLE, ["moodle 1"], []),
        ({"annlee_1_2_5_h": ""}, EXPORT, ["canvas 1"], []),
        ({"x_1_5_h": "", "x_1_2_6_h": ""}, "", ["canvas 1", None], ["canvas 1", "canvas 2"]),
        ({"1/h": "bray"}, EXPORT, [None], ["canvas 2", "canvas 1"]),
        ({"hw 1": "bray"}, EXPORT, ["canvas 2"], []),
        ({"hw alee": "bray"}, EXPORT, [None], ["canvas 2", "canvas 1"]),
        ({"hw Ann Lee": "bray"}, EXPORT, [None], ["canvas 2", "canvas 1"]),
        ({"bray": "alee"}, EXPORT, [None], ["canvas 1", "canvas 2"]),
        ({"h": "1"}, EXPORT.replace("bray", "1"), [None], ["canvas 1", "canvas 2"]),
    ],
)
def test_whose_a_paper_is_and_who_waits_for_it(files, export, owners, held):
    found = Class([paper(name, typed=typed) for name, typed in files.items()], export=export)
    assert found.owners == owners
    assert [each.key for result in found.results for each in result.owner.held] == held


@pytest.mark.parametrize(("typed", "owner"), [("", None), ("alee", "canvas 1")])
@pytest.mark.parametrize("export", [EXPORT, ""])
def test_outside_canvas_a_number_in_a_name_is_no_proof(export, typed, owner):
    found = Class([paper("hw_1_5_h", typed=typed)], export=export, source="folder")
    assert found.owners == [owner if export else typed and f"id {typed}" or None]


def test_a_doubt_names_the_other_file_and_offers_the_students_that_it_could_be():
    first, second = Class([paper("x", typed="alee"), paper("y", typed="alee")]).reviews
    assert ("also has y." in first, "also has x." in second) == (True, True)
    first, second = Class([paper("x_1_5_h", typed="s"), paper("y_2_6_h", typed="s")]).reviews
    assert ("also in y_2" in first, "also in x_1" in second) == (True, True)
    (result,) = Class([paper(ANN, typed="bray")]).results
    assert [each.name for each in result.owner.candidates] == ["Lee, Ann", "Ray, Bob"]


def test_a_paper_in_doubt_holds_its_students_grade_unless_it_is_blank_or_does_not_count():
    own, doubted = paper(ANN), paper("alee.ipynb")
    assert Class([own, doubted]).grades[0] == ""
    assert Class([own, paper("alee.ipynb", None)]).grades[0] == "3"
    assert Class([own, doubted], [decided(doubted, "counts", "no")]).grades[0] == "3"


def test_a_placement_with_a_student_who_has_left_is_a_doubt():
    lost = paper("h", typed="alee")
    found = Class([lost], [decided(lost, "belongs_to", "canvas 9")])
    assert (found.grades, "not in the gradebook" in found.reviews[0]) == (["", "", ""], True)
    assert Class([lost], [decided(lost, "belongs_to", "canvas 9")], export="").owners == [
        "canvas 9"
    ]


@pytest.mark.parametrize(
    ("values", "grade"),
    [
        (["0"], "0"),
        (["4"], "4"),
        (["0.5"], "0.5"),
        ([""], "3"),
        (["4.5"], ""),
        (["-1"], ""),
        (["1", "1"], "1"),
        (["1", "2"], ""),
        (["1", ""], ""),
    ],
)
@pytest.mark.parametrize("subject", ["sum", "score"])
def test_a_mark_counts_only_if_it_is_agreed_and_in_range(subject, values, grade):
    own = paper(ANN)
    found = Class([own], [decided(own, subject, value) for value in values])
    assert found.grades[0] == grade
    assert grade or found.reviews[0]


def test_a_score_for_the_file_settles_its_waiting_answers_and_is_flagged_if_it_differs():
    own = paper(ANN, memo="words")
    assert Class([own]).grades[0] == ""
    for score, review in [("9", "You set its score. Its questions add up to 3."), ("3", "")]:
        found = Class([own], [decided(own, "score", score)])
        assert (found.grades[0], found.reviews[0]) == (score, review)


def test_only_a_flag_that_holds_the_grade_does_so_until_it_is_settled():
    mild, holding = Flag("a", "Look."), Flag("b", "Stop.", holds_grade=True)
    assert Class([paper(ANN, flags=[mild])]).grades[0] == "3"
    own = paper(ANN, flags=[mild, holding])
    assert Class([own]).grades[0] == ""
    found = Class([own], [decided(own, holding.subject, "settled")])
    assert (found.grades[0], found.reviews) == ("3", ["Look."])


def test_a_flag_that_compares_a_students_own_files_is_dropped():
    old, bobs = paper(ANN), paper(BOB)
    flags = [Flag("own", "Own.", [old.key]), Flag("other", "Other.", [old.key, bobs.key])]
    new = paper(ANN_AGAIN, flags=flags)
    found = Class([old, new, bobs], [decided(new, "counts", "yes")])
    assert found.reviews == ["", "Other.", ""]


@pytest.mark.parametrize(
    ("again", "student", "applied", "shown"),
    [
        (paper(ANN_AGAIN), "canvas 1", True, False),
        (paper(ANN_AGAIN), "id alee", True, False),
        (paper(ANN_AGAIN, 2), "canvas 1", False, True),
        (paper(ANN_AGAIN), "canvas 2", False, False),
        (paper(ANN_AGAIN), "", False, False),
        (paper("unplaced"), "", False, False),
    ],
)
def test_a_mark_on_a_file_that_has_gone_holds_for_its_students_same_answer(
    again, student, applied, shown
):
    decision = decided(paper(ANN), "sum", "1", student)
    found = Class([again], [decision])
    (result,) = found.results
    assert (result.score == 1, result.earlier == [decision]) == (applied, shown)
    assert found.current.unapplied == ([] if applied else [decision])
    assert result.waits == (result.owner.student is None)


def test_a_mark_does_not_hold_for_the_same_answer_on_other_data():
    decision = replace(decided(paper(ANN), "sum", "1", "canvas 1"), data="another franchise")
    assert Class([paper(ANN_AGAIN)], [decision]).grades[0] == "3"


def test_a_mark_on_an_unplaced_file_goes_with_its_placing():
    gone = paper("gone")
    decisions = [decided(gone, "sum", "1"), decided(gone, "belongs_to", "canvas 1")]
    assert Class([paper(ANN), paper(BOB)], decisions).grades == ["1", "3", ""]
    misplaced = [replace(decisions[0], student="canvas 2"), decisions[1]]
    assert Class([paper(ANN), paper(BOB)], misplaced).grades == ["3", "3", ""]


@pytest.mark.parametrize(("content", "grade", "comment"), [("same", "1", "Hi"), ("new", "3", "")])
def test_a_score_or_comment_follows_only_the_same_bytes_and_counts_never_does(
    content, grade, comment
):
    gone = paper(ANN, content="same")
    typed = {"score": "1", "comment": "Hi", "counts": "no"}
    decisions = [decided(gone, subject, value, "canvas 1") for subject, value in typed.items()]
    found = Class([paper(ANN_AGAIN, content=content)], decisions)
    assert (found.grades[0], found.results[0].comment) == (grade, comment)


def test_a_score_on_an_earlier_upload_is_shown_on_the_later_one_and_not_on_another_notebook():
    old, new = paper(ANN, content="same"), paper(ANN_AGAIN, content="same")
    essay = paper("leeann_1_15_e.ipynb", memo="")
    found = Class([old, new, essay], [decided(old, "score", "0", "canvas 1")], stated=[SUMS, ESSAY])
    assert [bool(each.earlier) for each in found.results] == [False, True, False]
    assert found.grades[0] == "6"


def test_a_comment_with_no_points_is_shown_when_its_answer_changes():
    decision = decided(paper(ANN), "sum", "", "canvas 1", comment="Units!")
    withdrawn = decided(paper(ANN), "sum", "", "canvas 1")
    found = Class([paper(ANN_AGAIN, 2)], [decision, withdrawn])
    assert (found.results[0].earlier, found.current.unapplied) == ([decision], [decision])


@pytest.mark.parametrize("recorded", ["canvas 1", "id alee"])
def test_a_decision_holds_on_its_own_file_when_the_gradebook_is_left_out(recorded):
    own = paper("h", typed="alee")
    assert Class([own], [decided(own, "sum", "1", recorded)], export="").results[0].score == 1


def test_placing_a_paper_with_its_own_student_keeps_its_marks_and_with_another_holds_them():
    own = paper("h", typed="alee")
    mark = decided(own, "sum", "1", "canvas 1")
    placing = decided(own, "belongs_to", "canvas 1", "canvas 1")
    assert Class([own], [mark, placing]).grades == ["1", "", ""]
    moved = Class([own], [mark, replace(placing, value="canvas 2")])
    assert (moved.grades, moved.results[0].score) == (["", "", ""], 3)
    assert moved.results[0].value("belongs_to") == "canvas 2"


def test_a_decision_on_a_file_in_the_batch_is_not_taken_for_its_twin_in_a_folder():
    outer, inner = paper("h", content="same"), paper("week/h", content="same", batch_folder="week/")
    decision = decided(outer, "sum", "1")
    assert [each.score for each in Class([outer, inner], [decision]).results] == [1, 3]
    assert Class([inner], [decision]).results[0].score == 1


@pytest.mark.parametrize(
    ("files", "grade", "counts"),
    [
        ({ANN_AGAIN: 1, ANN: 2}, "1", ["yes", "no"]),
        ({ANN: 2, ANN_AGAIN: 1}, "1", ["no", "yes"]),
        ({ANN: 2, ANN_AGAIN: None}, "2", ["yes", "no"]),
        ({ANN: None, ANN_AGAIN: None}, "0", ["yes", "no"]),
        ({ANN: 2, "placed": 1}, "", ["", ""]),
        ({ANN: 2, "raybob_2_99_placed": 1}, "", ["", ""]),
    ],
)
def test_which_version_counts(files, grade, counts):
    papers = [paper(name, points) for name, points in files.items()]
    placed = [decided(each, "belongs_to", "canvas 1") for each in papers if "placed" in each.file]
    found = Class(papers, placed)
    assert found.grades[0] == grade
    assert [row_of(each).cells["counts"] for each in found.results] == counts
    for result, other in zip(found.results, papers[::-1], strict=True):
        assert (other.file in " ".join(result.review)) == (not result.left_out)


def test_identical_versions_count_once_and_a_choice_needs_no_reminder():
    twins = [paper(f"{FROM_ANN}{name}", content="same") for name in "ab"]
    assert Class(twins, export=MOODLE).grades == ["3", ""]
    old, new = paper(ANN, 2), paper(ANN_AGAIN, 1)
    found = Class([old, new], [decided(old, "counts", "yes")])
    assert (found.grades[0], found.reviews) == ("2", ["", ""])


@pytest.mark.parametrize(
    ("notebook", "file", "typed", "grade"),
    [
        (paper(ANN), PDF, {}, "3"),
        (paper(ANN, 0), PDF, {}, "0"),
        (paper(ANN), PDF, {"counts": "yes"}, ""),
        (paper(ANN), ANN_AGAIN, {}, ""),
        (paper(ANN), ANN_AGAIN, {"score": "0"}, "3"),
        (paper(ANN), PDF, {"score": "1"}, ""),
        (paper(ANN, None), PDF, {}, ""),
        (paper(ANN, memo="a"), PDF, {}, ""),
        (paper(ANN, memo=""), PDF, {}, ""),
        (paper(ANN, memo=""), PDF, {"score": "0"}, ""),
        (paper(ANN, memo=""), PDF, {"counts": "no"}, "3"),
    ],
)
def test_what_another_file_does_to_a_grade(notebook, file, typed, grade):
    other = unread(file)
    decisions = [decided(other, subject, value) for subject, value in typed.items()]
    assert Class([notebook, other], decisions).grades[0] == grade


def test_an_attachment_changes_no_answer_but_a_blank_memo():
    own = paper(ANN, None, memo="words")
    assert Class([own, unread()], [decided(own, "memo", "5")]).grades[0] == "5"


def test_a_mark_for_an_attached_memo_holds_only_for_that_attachment():
    own, first = paper(ANN, memo=""), unread()
    decision = row_of(Class([own, first]).results[0]).decision("memo", "5", "Kim")
    assert Class([own, first], [decision]).grades[0] == "8"
    assert Class([own, unread()], [decision]).grades[0] == ""
    assert Class([own, first], [decided(own, "memo", "5")]).grades[0] == "8"


@pytest.mark.parametrize(
    ("scores", "stated", "grade"),
    [
        (["10"], [ESSAY], "10"),
        (["10.5"], [ESSAY], ""),
        (["2", "2"], [ESSAY], ""),
        (["2", "0"], [ESSAY], "2"),
        (["10", "4"], [ESSAY, SUMS], "14"),
        (["10", "5"], [ESSAY, SUMS], ""),
        ([""], [ESSAY], ""),
    ],
)
def test_scored_files_stand_for_the_missing_notebooks_and_no_more(scores, stated, grade):
    files = [unread(f"leeann_1_{k + 20}_h.pdf") for k in range(len(scores))]
    decisions = [decided(file, "score", score) for file, score in zip(files, scores, strict=True)]
    found = Class(files, decisions, stated=stated)
    assert (found.grades[0], found.current.grades[0].waits) == (grade, not grade)


def test_a_file_for_one_missing_notebook_is_out_of_that_notebook():
    found = Class([paper(ANN), unread()], stated=[SUMS, ESSAY])
    assert ([each.most for each in found.results], found.grades[0]) == ([4, 10], "")


BOTH = ["essay", "sums"]


@pytest.mark.parametrize(
    ("papers", "names"),
    [
        ([paper("unplaced")], ["sums"]),
        ([paper(ANN), paper(BOB, memo="")], []),
        ([paper(ANN), paper(ANN_AGAIN, memo=""), paper("unplaced"), unread(BOB)], BOTH),
        ([paper(ANN, set_together=BOTH), paper(BOB, memo="")], BOTH),
        ([paper(ANN, set_together=BOTH)], []),
        ([paper(ANN, set_together=["sums"]), paper(BOB, memo="")], ["sums"]),
        ([paper(ANN, set_together=["sums"]), paper(BOB, memo="", set_together=["essay"])], []),
    ],
)
def test_what_was_set(papers, names):
    assert [each.name for each in Class(papers).current.set_work] == names


def test_a_notebook_that_does_not_count_shows_what_was_set_only_if_no_other_does():
    stray, own = paper(ANN_AGAIN, memo=""), paper(ANN)
    assert Class([own, stray, paper(BOB)], [decided(stray, "counts", "no")]).grades == [
        "3",
        "3",
        "",
    ]
    file = unread()
    decisions = [decided(own, "counts", "no"), decided(file, "score", "2")]
    assert Class([own, file], decisions).grades[0] == "2"


def test_a_missing_notebook_is_out_of_the_points_of_the_version_that_most_were_set():
    longer = Worksheet("sums", "Sums", 0, [replace(SUM, points=6)])
    usual = [paper(BOB), paper("foxalex_3_9_h")]
    odd = replace(paper("odd"), worksheet=longer)
    export = EXPORT.replace(",,,,\n", ",,,,28\n")
    found = Class([odd, *usual, paper(ANN, memo="")], stated=[longer, ESSAY], export=export)
    assert found.grades == ["6", "6", "6"]


@pytest.mark.parametrize(
    ("old", "maximum", "new", "note"),
    [
        ("", "8", "6", None),
        ("6.00", "8", "6", None),
        ("5", "8", "6", "1 changed: Lee, Ann from 5 to 6"),
        ("", "", "3", "1 not scaled"),
        ("", "0", "3", "1 not scaled"),
        ("", '"3,00"', "2,25", None),
        ("EX", "8", "EX", "1 not filled, since they are excused"),
        ("N/A", "8", "N/A", "1 not filled, because Canvas shows N/A"),
    ],
)
def test_how_a_row_is_filled(old, maximum, new, note):
    export = EXPORT.replace(",,,,\n", f",,,,{maximum}\n").replace("alee,S,", f"alee,S,{old}")
    found = Class([paper(ANN)], export=export)
    assert found.grades == [new, "", ""]
    assert [each[: len(note or "")] for each in found.notes] == ([note] if note else [])


@pytest.mark.parametrize(("maximum", "grade"), [("2.007", "2.007"), ("2.00", "2")])
def test_rounding_never_passes_the_maximum(maximum, grade):
    assert (
        Class([paper(ANN, 4)], export=EXPORT.replace(",,,,\n", f",,,,{maximum}\n")).grades[0]
        == grade
    )


def test_the_notes_on_a_gradebook_name_each_student_and_file():
    export = EXPORT.replace(",,,,\n", ",,,,14\n")
    stray = replace(paper("foxalex_3_9_h"), worksheet=replace(SUMS, name="stray"))
    file, spare = unread("raybob_2_9_h.pdf"), paper("spare")
    papers = [
        paper(ANN, 0, flags=[Flag("a", "Look.")]),
        paper(BOB),
        file,
        stray,
        paper("lost"),
        spare,
    ]
    decisions = [decided(file, "score", "5"), decided(spare, "counts", "no")]
    found = Class(papers, decisions, export=export, stated=[SUMS, ESSAY])
    assert found.grades == ["0", "8", ""]
    assert filled_gradebook(found.gradebook, found.current)[1][0].startswith("2 filled in Hw (7)")
    assert found.notes == [
        "1 lacking one of the notebooks: Lee, Ann",
        "1 filled, but with a flag to look at: Lee, Ann",
        "1 not filled, since they handed in none of what was set: Fox, Alex",
        "1 in no row, until you say whose they are: lost",
    ]
    assert "It was not set" in found.reviews[3]


def test_moodle_is_warned_of_a_zero_and_keeps_a_students_words_as_text():
    papers = [paper(f"{FROM_ANN}h", 0), paper("Bob Ray_2_assignsubmission_file/h")]
    found = Class(papers, export=MOODLE.replace("a@x.test", "=1+1"))
    assert found.rows == [
        ["Participant 1", "Ann Lee", "'=1+1", "0", "4"],
        ["Participant 2", "Bob Ray", "b@x.test", "3", "4"],
    ]
    assert found.notes[0].startswith("1 given 0")
    assert found.notes[0].endswith(": Ann Lee")


@pytest.mark.parametrize(("many", "ending"), [(10, "f9"), (11, "f9; and others")])
def test_a_long_list_of_names_is_cut(many, ending):
    assert Class([paper(f"f{k}") for k in range(many)]).notes[0].endswith(ending)


@pytest.mark.parametrize(
    ("subject", "text", "value"),
    [("sum", "4", "4"), ("sum", "0", "0"), ("sum", "0,50", "0.5"), ("counts", "No", "no")]
    + [("belongs_to", "BRAY", "canvas 2"), ("seat", "Bray", "Bray"), ("sum", "", "")]
    + [(subject, text, None) for subject in ("sum", "score") for text in ("4.01", "-0.5", "x")]
    + [("counts", "perhaps", None), ("belongs_to", "nobody", None)],
)
def test_what_may_be_typed(subject, text, value):
    found = Class([paper(ANN)])
    arguments = subject, text, found.current.roster, 99
    if value is None:
        with pytest.raises(ValueError, match="Make it|Give an id"):
            row_of(found.results[0]).checked(*arguments)
    else:
        assert row_of(found.results[0]).checked(*arguments) == value


def test_a_row_has_the_teachers_own_columns_and_keeps_a_comment_with_a_new_mark():
    own = paper(ANN, flags=[flag := Flag("a", "Look.")])
    typed = {"seat": "4", "old": "", flag.subject: "settled"}
    decisions = [decided(own, subject, value) for subject, value in typed.items()]
    decisions.append(decided(own, "sum", "1", comment="Units!"))
    row = row_of(Class([own], decisions).results[0])
    assert list(row.cells.items())[-2:] == [("comment", ""), ("seat", "4")]
    assert row.cells["out_of"] == "4"
    new, emptied = row.decisions({"sum": "2", "seat": "", "comment": ""}, "Kim")
    assert (new.student, new.comment, new.replaces) == ("canvas 1", "Units!", [decisions[-1].id])
    assert (emptied.subject, emptied.value) == ("seat", "")


def test_a_spare_file_keeps_its_sender_but_a_typed_id_on_it_passes_no_mark_to_that_student():
    sent, typed = paper(ANN), paper("spare", typed="bray")
    decisions = [decided(each, "counts", "no") for each in (sent, typed)]
    found = Class([sent, typed, paper(BOB)], [*decisions, decided(typed, "sum", "1", "canvas 2")])
    assert (found.owners, found.grades) == (["canvas 1", None, "canvas 2"], ["", "3", ""])


def test_an_attachment_waits_if_any_one_of_the_notebooks_is_blank():
    papers = [paper(ANN, None), paper(ANN_AGAIN, memo="words"), unread()]
    found = Class(papers, [decided(papers[1], "memo", "1")], stated=[SUMS, ESSAY])
    assert found.grades[0] == ""


def test_while_what_was_set_is_unknown_a_file_is_out_of_all_the_notebooks():
    assert Class([paper(ANN), paper(BOB, memo=""), unread()]).results[2].most == 14


def test_work_that_is_worth_no_points_gets_no_grade_above_zero():
    free = replace(paper(ANN, 0), worksheet=replace(SUMS, questions=[replace(SUM, points=0)]))
    assert Class([free], export=EXPORT.replace(",,,,\n", ",,,,8\n")).grades[0] == "0"
