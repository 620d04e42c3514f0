"""What a challenge asks for and what it gives: the target, the flag, the medals and the trophy."""

from palette import (
    BARK, BLUE, CREAM, GREEN, INK, MIST, ORANGE, RED, SLATE, WHITE, WOOD, YELLOW, mix, shade, tint,
)

from .cel import edged, flat, line, oval, placed, solid, star, trinket

GOLD = (YELLOW, mix(YELLOW, "#e8701a", 0.6))
SILVER = (tint(MIST, 0.5), mix(MIST, SLATE, 0.5))
BRONZE = (mix(WOOD, ORANGE, 0.45), mix(WOOD, BARK, 0.5))


def target() -> str:
    rings = "".join(
        flat(oval(0j, radius), colour) for radius, colour in ((35, WHITE), (26, RED), (17, WHITE), (9, RED))
    )
    crescent = flat("M-31,-31A44,44 0 1 0 31,31A49,49 0 0 1 -31,-31Z", INK, opacity=0.2)
    gloss = line("M12,-37.5A39.5,39.5 0 0 1 33,-22", 3.4, tint(RED, 0.6))
    return placed(trinket(oval(0j, 44), RED, 3.5) + rings + crescent + gloss, 48 + 48j)


def passed_flag() -> str:
    cloth = "M9,9Q18,4 27,8T44,8V36Q36,40 27,36T9,37Z"
    return (
        line(cloth, 6) + solid(cloth, GREEN) + line("M18,22l6,7L37,16", 5, WHITE)
        + edged("M8,8V59", 3.5, CREAM) + trinket(oval(8 + 6.5j, 3.6), YELLOW, 2.4)
    )


def medal(metal: tuple[str, str]) -> str:
    bright, dull = metal
    ribbons = trinket("M51,4H38L26,26H39Z", shade(BLUE, 0.1), 2.6) + trinket("M13,4H26L38,26H25Z", RED, 2.6)
    disc = trinket(oval(0j, 20), bright, 3) + flat(oval(0j, 15), dull)
    return ribbons + placed(disc + flat(star(0.6j, 13, 6, 5), tint(bright, 0.45)), 32 + 40j)


def trophy() -> str:
    bright, dull = GOLD
    bowl = "M32,16H96C98,54 86,70 71,76Q68,90 82,98H46Q60,90 57,76C42,70 30,54 32,16Z"
    plinth = "M38,100H90L95,122H33Z"
    return "".join((
        edged("M34,27C4,18 8,60 45,63M94,27C124,18 120,60 83,63", 7, bright, 4),
        line(bowl, 8),
        solid(bowl, bright, line("M86,27Q85,44 80,54", 4.5, tint(bright, 0.75)), shadow=dull, light=8 - 2j),
        trinket("M30,8H98Q102,13 98,18H30Q26,13 30,8Z", tint(bright, 0.35), 3.6),
        trinket(star(63 + 44j, 16, 7.5, 5), WHITE, 2.2),
        line(plinth, 8),
        solid(plinth, mix(WOOD, BARK, 0.4), light=5 - 3j),
        trinket("M51,107H77V115H51Z", bright, 1.8),
        trinket(star(114 + 88j, 10, 3.5, 4) + star(17 + 82j, 7, 2.6, 4), WHITE, 1.8),
    ))
