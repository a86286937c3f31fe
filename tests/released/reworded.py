"""Options of release 0.1.0 that have new words and the same meaning, by exercise and letter."""

REWORDED = {
    "quiz-2-1": {"c": "Only the prediction at x = 0 changes."},
    "quiz-2-2": {"b": "The data contains mistakes."},
    "find-the-slip": {
        "a": "The errors are negative, so the squares should be too.",
        "d": "The errors should be added before they are squared.",
    },
    "quiz-3-1": {"a": "The feature x"},
    "quiz-4-1": {"c": "One error"},
    "quiz-4-2": {"c": "The same predictions"},
    "quiz-5-2": {"c": "The cost will rise at every step."},
    "quiz-5-3": {"a": "More iterations", "b": "Another initialisation"},
    "quiz-6-1": {"a": "Yes, because the cost looks constant."},
    "quiz-7-1": {"a": "It converges from one side.", "b": "It oscillates, and converges."},
    "predict-houston": {"b": "Neither: they will be equal.", "c": "The baseline"},
    "quiz-8-1": {
        "b": "95% of its predictions are correct.",
        "c": "On these rows, its squared error is 5% of the baseline's.",
    },
    "quiz-8-2": {
        "a": "Check whether the value was recorded correctly.",
        "c": "Run more iterations of gradient descent.",
    },
    "quiz-8-3": {"b": "The held-out town cannot pull the line towards itself."},
    "more-towns": {
        "b": "The confidence interval is about half as wide, "
        "and the prediction interval hardly changes."
    },
    "quiz-9-1": {
        "a": "The band was calculated wrongly.",
        "c": "Nothing is wrong: it is a confidence interval for the average.",
    },
    "quiz-9-2": {
        "b": "Its prediction is close to zero.",
        "c": "Gradient descent was stopped too early.",
    },
    "quiz-9-3": {"a": "A million more steps of gradient descent"},
    "quiz-10-2": {
        "a": "The two features are correlated.",
        "c": "The new sign shows the true causal effect.",
    },
    "spot-the-code": {
        "a": "Continue, because the mean looks sensible.",
        "b": 'Find out what −99 means. If it means "unknown", make those values missing.',
    },
    "worth-using": {"c": "The fit, after more steps of gradient descent."},
    "quiz-11-2": {"a": "The prediction intervals"},
    "quiz-11-3": {"c": "Sales help to predict sunburn, but banning ice cream may not prevent it."},
}
