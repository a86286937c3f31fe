"""The numbers in chapter 0's exercises, worked out without the course's code."""


def write_a_bill():
    meal, drink, delivery = 12, 3, 5
    return [meal, drink, delivery, 2 * meal + drink + delivery]


WORKING = {
    "write-a-bill": write_a_bill,
}
