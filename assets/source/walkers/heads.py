"""The footballers' head from the front and from behind, about its centre."""

from footballers.cel import flat, line, oval, placed, solid, trinket
from footballers.hair import Hair
from footballers.head import (
    Expression, Feature, Person, draw_brow, draw_ear, draw_eye, draw_mouth, skin_shadow,
)
from palette import GREEN, ORANGE, RED, SKY, WHITE, mix, shade

from .symmetry import paired, symmetric

SKULL = symmetric("M0,-33C20,-33 34,-23 34,-4C34,3 35.5,7 35.5,12C35.5,27 20,34 0,34")
EYE = 13.5 + 4j


def _complexion(person: Person) -> str:
    marks = paired(flat(oval(23 + 17j, 6, 3.8), mix(person.skin, RED, 0.28)))
    if Feature.STUBBLE in person.features:
        jaw = symmetric("M0,17Q10,17 17,21Q29,24 36,8L36,40L0,40")
        marks += flat(jaw, shade(person.hair_colour, 0.3), opacity=0.3)
    if Feature.FRECKLES in person.features:
        spots = "".join(oval(at, 1) for at in (19 + 16.5j, 23 + 19j, 26 + 15.5j))
        marks += paired(flat(spots, mix(person.skin, "#8a3a12", 0.7)))
    if Feature.FACE_PAINT in person.features:
        for column, colour in enumerate((GREEN, WHITE, RED)):
            marks += line(f"M{-26 + column * 3.4},{16 + column * 0.4}v6", 3, colour)
    if Feature.PLASTER in person.features:
        strip = trinket("M-6,-2.4H6V2.4H-6Z", "#ffeccb", 0.9) + flat("M-2,-2H2V2H-2Z", "#e3b583")
        marks += placed(strip, -21 + 24j, 30)
    return marks


def _beard(colour: str) -> str:
    beard = symmetric("M0,17Q10,16 16,21Q28,22 30,3L35,3C39,28 22,40 0,40")
    return solid(beard, colour, paired(line("M27,24l-3,5M18,30l-2,4", 1.4, shade(colour, 0.45))))


def _goggles() -> str:
    lens = oval(EYE, 11.5, 12)
    frame = lens + "M25,2L35,0M0,2H2"
    glass = flat(lens, SKY, opacity=0.16)
    return paired(glass + line(frame, 5.2)) + paired(line(frame, 2.5, ORANGE))


def _ears(person: Person, hair: Hair) -> str:
    return "" if hair.covers_ear else paired(placed(draw_ear(person), -10 - 1j))


def _nose(person: Person) -> str:
    tip = flat(oval(0j, 4.6, 3.3), mix(person.skin, RED, 0.2))
    underside = line("M-3.6,1.4Q0,4.8 3.6,1.4", 1.8, shade(skin_shadow(person.skin), 0.6))
    return placed(tip + underside, 13.5j, 0, person.nose_size)


def front_head(person: Person, hair: Hair, face: Expression) -> str:
    """All but `hair.behind`, which hangs behind the body."""
    shadow = skin_shadow(person.skin)
    hair_shadow = placed(flat(hair.hairline, shadow), 4.5j)
    eyes = ((-EYE.conjugate(), -1), (EYE, 1))
    return "".join((
        _ears(person, hair),
        solid(SKULL, person.skin, hair_shadow, _complexion(person), shadow=shadow, light=3 - 3.5j),
        _beard(person.hair_colour) if Feature.BEARD in person.features else "",
        *(placed(draw_eye(person, face, 7.4, outward), at) for at, outward in eyes),
        placed(draw_mouth(face.mouth or person.resting_mouth), 0.5 + 22.5j),
        *(draw_brow(person, face, at, outward) for at, outward in eyes),
        hair.front,
        _goggles() if Feature.GOGGLES in person.features else "",
        _nose(person),
    ))


def back_head(person: Person, hair: Hair) -> str:
    shadow = skin_shadow(person.skin)
    nape = solid(SKULL, person.skin, placed(flat(hair.hairline, shadow), 4j), shadow=shadow)
    return _ears(person, hair) + nape + hair.front
