"""The numbers in chapter 0's exercises, worked out without the course's code."""


def finish_the_loop():
    sold, prices = [20, 15, 10], [9, 14, 16]
    return [*prices, *(count * price for count, price in zip(sold, prices, strict=True))]


def write_a_bill():
    meal, drink, delivery = 12, 3, 5
    return [meal, drink, delivery, 2 * meal + drink + delivery]


WORKING = {
    "finish-the-loop": finish_the_loop,
    "write-a-bill": write_a_bill,
}
