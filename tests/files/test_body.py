import subprocess
import sys
from io import BytesIO

import pytest
from PIL import Image, ImageChops

from bot.rules.newearth.sheet import HUMAN_BODY, Location
from bot.ui.body import alt_text, picture

HEALTHY = {location: (full, full) for location, full in HUMAN_BODY.items()}


def grey(wounds=HEALTHY, stun=(100, 100)):
    return Image.open(BytesIO(picture(wounds, stun))).convert("L")


def changed(image):
    return ImageChops.difference(grey(), image).getbbox()


def test_the_picture_is_an_opaque_png_so_no_theme_shows_through():
    image = Image.open(BytesIO(picture(HEALTHY, (100, 100))))
    assert image.format == "PNG"
    assert not image.has_transparency_data


def test_each_location_and_the_stun_bar_has_its_own_place_however_large_its_numbers():
    boxes = [changed(grey(HEALTHY | {location: (8888, 9999)})) for location in Location]
    boxes.append(changed(grey(stun=(8888, 9999))))
    for index, (left, top, right, bottom) in enumerate(boxes):
        assert all(right <= box[0] or box[2] <= left or bottom <= box[1] or box[3] <= top for box in boxes[:index])


def test_the_figure_faces_the_reader():
    right, left = (changed(grey(HEALTHY | {arm: (1, 3)})) for arm in (Location.RIGHT_ARM, Location.LEFT_ARM))
    assert right[2] < left[0]


def test_whole_hurt_destroyed_and_missing_differ_without_colour():
    states = [(3, 3), (2, 3), (1, 3), (0, 3), (0, 0)]
    inked = {grey(HEALTHY | {Location.LEFT_LEG: state}).point(lambda v: 255 * (v > 200)).tobytes() for state in states}
    assert len(inked) == len(states)


@pytest.mark.parametrize("stun", [(0, 0), (0, 100), (1, 100), (99, 100)])
def test_a_bar_that_is_not_full_never_looks_full(stun):
    assert changed(grey(stun=stun))[2] > 600  # The change reaches the bar's right end.


def test_the_alt_text_says_what_the_picture_shows():
    wounds = HEALTHY | {Location.TORSO: (0, 15), Location.LEFT_ARM: (0, 0), Location.RIGHT_LEG: (0, 3)}
    assert alt_text(wounds, (61, 150)) == (
        "Wounds left on a body. Head 3 of 3. Torso 0 of 15. Abdomen 5 of 5. Right arm 3 of 3. Left arm missing. "
        "Right leg 0 of 3, destroyed. Left leg 3 of 3. Stun 61 of 150."
    )
    assert len(alt_text(dict.fromkeys(Location, (0, 9999)), (9999, 9999))) < 1024


def test_pillow_is_not_loaded_until_a_picture_is_drawn():
    code = "import sys, bot.ui.body; print('PIL' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "False"
