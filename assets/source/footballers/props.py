"""What stands on the pitch: ice, the goal's add-ons, the bumper and the platform."""

from palette import (
    BLUE, INK, MIST, NIGHT, ORANGE, RED, SKY, SLATE, TEAL, VIOLET, WHITE, YELLOW, mix, shade, tint,
)

from .cel import clipped, edged, flat, heading, line, oval, placed, solid, star, trinket

ICE = tint(SKY, 0.4)


def ice_block() -> str:
    block = "M16,4H92L106,19V146L97,156H12L4,146V18Z"
    front = "M20,17H88L94,24V140L90,145H19L15,140V23Z"
    return "".join((
        flat(block, ICE, opacity=0.45),
        flat("M4,18L16,4H92L106,19V146L94,140V24L88,17H20L15,23Z", WHITE, opacity=0.65),
        flat("M4,18L15,23V140L19,145H90L94,140L106,146L97,156H12L4,146Z", mix(SKY, BLUE, 0.4), opacity=0.7),
        clipped(front, flat("M0,66L66,0H84L0,84ZM0,93L93,0H99L0,99ZM50,160L110,100V114L64,160Z", WHITE,
                            opacity=0.4)),
        line(front + "M94,84l-12,7l-3,12M82,91l-9,-2M15,118l11,4l5,9", 1.8, WHITE),
        line(block, 4.5, mix(INK, BLUE, 0.35)),
        flat(star(88 + 24j, 13, 3.4, 4), WHITE),
    ))


def ice_sheet() -> str:
    """Only level bands touch its ends, so that it tiles."""
    glints = "".join(f"M{x},8h{width}l-24,31h{-width}Z" for x, width in ((44, 22), (73, 6), (180, 13)))
    return "".join((
        flat("M0,3H256V45H0Z", ICE, opacity=0.72),
        flat("M0,39H256V46H0Z", mix(SKY, BLUE, 0.35), opacity=0.7),
        flat(glints, WHITE, opacity=0.5),
        flat("M0,2H256V6H0Z", WHITE, opacity=0.9),
        line("M96,29l14,-6l13,4l16,-9M123,27l5,7M206,31h20M232,31h5M12,16h9", 1.6, WHITE),
        flat(star(222 + 17j, 7, 1.8, 4) + star(84 + 18j, 5, 1.4, 4), WHITE),
    ))


def shutter() -> str:
    board = "M3,3H21V107H3Z"
    stripes = "".join(f"M0,{y}l24,-18v12l-24,18Z" for y in range(4, 130, 24))
    bolts = flat(oval(12 + 7.5j, 2) + oval(12 + 102.5j, 2), SLATE)
    caps = trinket("M3,3H21V12H3ZM3,98H21V107H3Z", MIST, 2.6) + bolts
    paint = clipped(board, flat(stripes, NIGHT), flat("M3,3h4V107H3Z", INK, opacity=0.2))
    return trinket(board, YELLOW, 2.8) + paint + caps


def goal_top() -> str:
    frame, side = "M12,120V14H88V120", "M12,14H88V120H12Z"
    cords = "".join(f"M0,{y}l100,100M0,{y + 100}l100,-100" for y in range(-96, 130, 24))
    halo = "".join(line(frame, width, YELLOW, opacity=0.2) for width in (24, 19))
    net = clipped(side, flat(side, YELLOW, opacity=0.25), line(cords, 3.2, shade(ORANGE, 0.3)),
                  line(cords, 1.8, tint(YELLOW, 0.6)))
    return "".join((
        halo, net,
        edged("M12,124V14", 5, mix(YELLOW, ORANGE, 0.5), 2.5),
        edged("M88,124V14H10", 9, YELLOW),
        line("M14,12H76M90,34V84", 2.2, tint(YELLOW, 0.8)),
        trinket(star(87 + 14j, 11, 3.6, 4), WHITE, 1.4),
    ))


def bumper() -> str:
    skirt, cap = oval(0j, 60), oval(0j, 38)
    lamps = "".join(oval(49.5 * heading(turn), 4.2) for turn in range(0, 360, 30))
    dome = solid(cap, VIOLET, line("M6,-31A32,32 0 0 1 28,-15", 4, tint(VIOLET, 0.6)), light=3 - 5j)
    return placed("".join((
        line(skirt, 7.6), solid(skirt, RED, light=3 - 5j), trinket(lamps, tint(YELLOW, 0.5), 1.6),
        line(cap, 6), dome, line(oval(0j, 37), 3.4, WHITE), trinket(star(0j, 26, 15, 8), YELLOW, 3),
        flat(oval(0j, 8), WHITE),
    )), 64 + 64j)


def platform() -> str:
    deck = "M3,2.5H237V11L229,18H11L3,11Z"
    thruster = (
        flat("M-9,23Q-6,30 0,32Q6,30 9,23Z", TEAL) + flat("M-5,23Q-3,28 0,29Q3,28 5,23Z", WHITE)
        + trinket("M-13,17H13L10,22H-10Z", SLATE, 2)
    )
    plating = clipped(
        deck, flat("M0,8H240V20H0Z", mix(MIST, SLATE, 0.55)), flat("M0,0H240V4.6H0Z", WHITE),
        line("M80,9V18M160,9V18", 1.5),
    )
    lamps = line("M28,13H56M106,13H134M184,13H212", 3, YELLOW)
    thrusters = "".join(placed(thruster, complex(x)) for x in (42, 120, 198))
    return thrusters + trinket(deck, MIST, 2.5) + plating + lamps
