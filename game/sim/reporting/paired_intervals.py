"""95% intervals for the difference between two batches that were played on the same seeds."""

import math

Z = 1.959963984540054  # the normal distribution's 97.5th percentile
_T_FOR_FEW = (12.706205, 4.302653, 3.182446, 2.776445, 2.570582, 2.446912)  # Student's, by degrees of freedom


def rate_interval(gained: int, lost: int, pairs: int) -> tuple[float, float]:
    """Of the pairs, `gained` were won only by the second and `lost` only by the first.

    This is Tango's score interval. Unlike the normal one, it keeps a width when few pairs or none differ.
    """
    return -_upper_limit(lost, gained, pairs), _upper_limit(gained, lost, pairs)


def _upper_limit(gained: int, lost: int, pairs: int) -> float:
    low, high = (gained - lost) / pairs, 1.0
    for _ in range(60):
        guess = (low + high) / 2
        # The likeliest share of lost pairs, if the guess were the true difference, is the root of a quadratic.
        linear = (2 * pairs - gained + lost) * guess - gained - lost
        root = math.sqrt(max(0, linear**2 + 8 * pairs * lost * guess * (1 - guess)))
        variance = pairs * ((root - linear) / (2 * pairs) + guess * (1 - guess))
        is_plausible = (pairs * guess - gained + lost) ** 2 <= Z**2 * variance
        low, high = (guess, high) if is_plausible else (low, guess)
    return low


def mean_interval(total: int, squares: int, pairs: int) -> tuple[float, float] | None:
    """Student's, from the sum of the differences and that of their squares. One pair tells nothing of the spread."""
    if pairs < 2:
        return None
    error = math.sqrt((pairs * squares - total**2) / (pairs - 1)) / pairs
    half = _student(pairs - 1) * error
    return total / pairs - half, total / pairs + half


def _student(freedom: int) -> float:
    """The 97.5th percentile. Past the table, Fisher's series is within 0.001."""
    if freedom <= len(_T_FOR_FEW):
        return _T_FOR_FEW[freedom - 1]
    terms = (Z, (Z**3 + Z) / 4, (5 * Z**5 + 16 * Z**3 + 3 * Z) / 96, (3 * Z**7 + 19 * Z**5 + 17 * Z**3 - 15 * Z) / 384)
    return math.fsum(term / freedom**power for power, term in enumerate(terms))
