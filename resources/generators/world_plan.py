"""What goes where on the world map. Places are (longitude, latitude); pixels are (x, y)."""

from dataclasses import dataclass

Place = tuple[float, float]


@dataclass(frozen=True)
class Sheet:
    """A piece of the world, stretched like rubber until each pinned place is on its pixel.

    Islands have sheets of their own, so that they can be enlarged and moved out to sea.
    """

    countries: dict[str, str]  # territory -> Natural Earth's names, separated by commas
    pins: str  # "longitude latitude x y", separated by commas
    # Only outlines whose middle is inside this west, south, east and north are drawn.
    window: tuple[float, float, float, float] = (-180, -90, 200, 90)
    # "FROM TO longitude latitude, ...": FROM's land inside the polygon goes to TO.
    cuts: tuple[str, ...] = ()
    fatten: float = 0  # pixels added to every coast


# fmt: off
SHEETS = (
    Sheet(
        {"A2": "Canada", "A7": "United States of America"},
        """-168 65.6 13 42, -156.5 71.3 30 25, -141 69.6 56 29, -141 60 54 56, -163 55 16 72,
        -123 49 72 90, -124 40 66 115, -117 32.5 75 136, -97 26 116 148, -80.5 25 151 153,
        -90 29.5 130 140, -75.5 35 160 124, -53 47 207 94, -64.5 60 186 63, -78 62.4 162 58,
        -80 51 152 84, -94 59 126 60, -95 49 121 91, -95 72 124 23, -62 66.5 178 34,
        -66 62 174 46, -82 66.5 146 39, -120 60 82 58, -66 44 183 104, -80 73 146 19,
        -122 74 88 17, -106.5 31.8 97 137""",
        window=(-170, 24, -50, 74.3),
        cuts=(
            "A2 A3 -150 60, -130 60, -115 60, -101 60, -101 54, -102 49, -102 40, -150 40",
            "A2 A4 -101 60, -90 60, -80 57, -79.5 51, -79 47, -75 45.3, -75 40, -102 40, "
            "-102 49, -101 54",
            "A2 A6 -80 57, -80 62.9, -73 62.8, -64 60.8, -50 60, -50 40, -75 40, -75 45.3, "
            "-79 47, -79.5 51",
            "A7 A1 -180 52, -125 52, -125 75, -180 75",
            "A3 A1 -145 61, -133 61, -131 58, -129 55.5, -133 54.5, -145 55",
            "A7 A8 -93 50, -93 45, -95.5 42, -95 38, -97 35, -101 33.5, -103.5 29, -103 20, "
            "-60 20, -60 50",
        ),
        fatten=0.2,
    ),
    Sheet(
        {"A9": "Mexico, Guatemala, Belize, Honduras, El Salvador, Nicaragua, Costa Rica, Panama"},
        """-117 32.5 75 136, -106.5 31.8 97 137, -97 26 116 148, -110 23 80 160, -105.5 20 93 165,
        -96 15.7 112 177, -95 18.5 119 167, -87 21.5 134 160, -83.3 15 138 173, -85.5 10 131 184,
        -77.4 8 149 190""",
        fatten=0.9,
    ),
    Sheet(
        {"A9": "Cuba, Haiti, Dominican Rep."},
        "-85 22 144 162, -74 20 164 166, -68.5 18.5 179 169, -80 23 154 160",
        fatten=0.4,
    ),
    Sheet(
        {"A5": "Greenland"},
        """-72 78 180 13, -30 83.5 238 3, -12 81.4 262 7, -22 70 248 32, -44 60 214 59,
        -54 67 202 39, -58 75.5 199 19""",
        fatten=0.4,
    ),
    Sheet(
        {
            "S1": "Colombia, Venezuela, Guyana, Suriname",
            "S2": "Ecuador, Peru, Bolivia, Paraguay",
            "S3": "Brazil",
            "S4": "Chile, Argentina, Uruguay",
        },
        """-77.4 8 147 190, -72 12.3 157 179, -61 10 181 183, -52 4.5 197 197, -35 -7 226 212,
        -39 -16 214 227, -42 -23 208 240, -54 -34.5 186 260, -68 -55 163 291, -75 -48 149 279,
        -71.5 -33 152 258, -70.3 -18.4 152 237, -81 -5 130 213, -79 1.4 138 202, -67 1.5 168 203,
        -70 -10 161 217, -58 -17 184 231, -65 -42 170 272""",
        window=(-82, -56, -34, 13),
        fatten=0.3,
    ),
    Sheet({"E1": "Iceland"}, "-24 66 255 43, -13.6 65.3 289 47, -19 63.4 271 62", fatten=1),
    Sheet(
        {"E4": "United Kingdom"},
        """-5 58.6 269 72, -2 57.6 281 75, 1.7 52.7 295 97, 1.3 51.1 292 106, -5.5 50 264 110,
        -4.6 53.3 269 94, -3 54.5 273 88, -1.2 54.6 286 87""",
        window=(-5, 52, 0, 58),
        fatten=0.9,
    ),
    Sheet(
        {"E4": "Ireland, United Kingdom"},
        "-7.3 55.3 255 85, -6.3 52.2 258 99, -10 51.7 245 101",
        window=(-9, 52, -6.3, 55),
        fatten=0.4,
    ),
    Sheet(
        {
            "E2": "Norway, Sweden, Finland",
            "E3": "Russia, Estonia, Latvia, Lithuania, Belarus, Ukraine, Moldova, Georgia, "
            "Armenia, Azerbaijan",
            "E5": "Germany, Poland, Denmark, Netherlands, Belgium, Luxembourg, Czechia, Slovakia",
            "E6": "France, Spain, Portugal, Andorra",
            "E7": "Italy, Switzerland, Austria, Hungary, Romania, Bulgaria, Greece, Albania, "
            "Macedonia, Kosovo, Serbia, Montenegro, Bosnia and Herz., Croatia, Slovenia",
            "R5": "Kazakhstan, Uzbekistan, Turkmenistan, Kyrgyzstan, Tajikistan, Afghanistan",
            "R6": "China, Mongolia, North Korea, South Korea, Taiwan",
            "R8": "Turkey, Syria, Lebanon, Israel, Palestine, Jordan, Iraq, Iran, Kuwait, "
            "Saudi Arabia, Yemen, Oman, United Arab Emirates, Qatar",
            "R9": "Pakistan, India, Nepal, Bhutan, Bangladesh, Sri Lanka, Siachen Glacier",
            "R0": "Myanmar, Thailand, Laos, Cambodia, Vietnam",
        },
        """-9 43 263 134, -9 37 261 153, -5.6 36 273 156, -1.7 43.4 287 134, -4.6 48.4 279 120,
        2 51 301 112, 3.2 42.3 303 138, -0.5 38.5 293 151, 7.5 43.8 315 131, 5 53 309 100,
        10 57.6 322 84, 14 54 336 95, 21 55.5 357 87, 13 45.6 331 124, 16 38 340 152,
        18.4 40 347 144, 22.5 36.6 361 153, 29 41 378 134, 24 50 367 108, 6 58.5 308 72,
        5 62 306 58, 26 71 362 19, 13.5 55.4 334 83, 18.5 60 346 64, 23 60 358 64, 30 60 378 66,
        41 66.5 396 37, 27.5 37 377 150, 36 36.5 396 150, 34.2 31.3 391 167, 35 29.4 394 174,
        41.5 41.6 406 132, 39 47 398 113, 39 21.5 406 186, 43.5 12.7 418 202, 59.8 22.4 451 184,
        48 30 425 163, 57 27 446 169, 50 40.4 424 133, 52 47 429 112, 60 55 446 80,
        66 69 452 34, 67 24.8 464 173, 77.5 8 484 210, 90 22 507 176, 75 37 477 138,
        87 49 499 102, 104 77.7 520 9, 80 73 478 22, 140 72.5 570 22, 170 70 610 26,
        190.3 66 630 36, 179 62.5 622 52, 156.7 51 612 87, 143 59.3 586 62, 141 53 592 82,
        132 43 581 112, 128 35 582 136, 121.7 31 566 147, 118 39 556 124, 114 22.3 557 170,
        106.5 20.5 541 174, 109.3 12.5 550 190, 105 8.7 539 199, 100.5 13.5 528 193,
        95 16 514 189, 101 6 528 206, 110 53 535 87""",
        window=(-10, 5, 200, 74.5),
        cuts=(
            "E3 R1 66 78, 66 69, 63 66.5, 59.5 64, 59 60, 58 56, 59 53, 58 48, 200 30, 200 80",
            "R5 R1 76 56, 75 52, 77 48.5, 80 46, 82 43, 92 46, 90 56",
            "R1 R2 79 80, 80 71, 83 67, 82 63, 86 59, 85 55, 88 52, 87 45, 200 30, 200 80",
            "R2 R3 113 80, 112 72, 108 68, 110 64, 106 60, 103 56, 104 53, 103 45, 200 30, "
            "200 80",
            "R3 R4 153 80, 152 70, 148 67, 144 64.5, 137 62, 132 59, 128 56, 126 50, 126 35, "
            "200 35, 200 80",
            "R8 E7 25 40.2, 28 40.6, 29.2 40.9, 29.4 43, 25 43",
        ),
        fatten=0.3,
    ),
    Sheet(
        {
            "F1": "Morocco, W. Sahara, Algeria, Tunisia, Mauritania, Mali, Niger, Chad, Senegal, "
            "Gambia, Guinea-Bissau, Guinea, Sierra Leone, Liberia, Côte d'Ivoire, Burkina Faso, "
            "Ghana, Togo, Benin, Nigeria",
            "F2": "Libya, Egypt",
            "F3": "Cameroon, Central African Rep., Eq. Guinea, Gabon, Congo, Dem. Rep. Congo, "
            "Rwanda, Burundi",
            "F4": "Sudan, S. Sudan, Eritrea, Djibouti, Ethiopia, Somalia, Somaliland, Kenya, "
            "Uganda, Tanzania",
            "F5": "Angola, Zambia, Malawi, Mozambique, Zimbabwe, Namibia, Botswana, "
            "South Africa, Lesotho, eSwatini",
        },
        """-5.8 35.8 279 167, 10.5 37 321 163, 19 30.3 345 175, 22 33 354 168, 34.2 31.3 392 167,
        35 29.4 395 174, 32.5 30 384 172, 36.9 22 390 190, 25 22 363 192, 43.2 11.7 406 208,
        51.2 11.8 427 208, 39.5 -5 391 230, 40.6 -15 391 243, 32.5 -28 373 262, 19 -34.7 343 273,
        12 -17 326 247, 9.5 4 319 217, -7.6 4.4 277 217, -17.4 14.7 256 199""",
        window=(-18, -35, 52, 38),
        fatten=0.2,
    ),
    Sheet(
        {"F6": "Madagascar"},
        "49.3 -12 420 236, 45.2 -25.6 407 271, 44 -20 402 256, 48.6 -20 420 257",
        fatten=1,
    ),
    Sheet(
        {"R7": "Japan"},
        """142 45.5 617 96, 145.5 43.4 630 102, 141 41.4 617 110, 141 36 622 136,
        137 37 606 127, 131 34.2 595 142, 131 31 595 154, 135.8 33.5 607 146""",
        window=(129, 31, 146, 46),
        fatten=1.6,
    ),
    Sheet(
        {"U1": "Indonesia, Malaysia, Brunei"},
        "117 7 577 193, 109 1 555 209, 116 -4 574 220",
        window=(109, -3, 118, 6),
        fatten=0.8,
    ),
    Sheet(
        {"U1": "Indonesia"},
        "95.3 5.6 511 205, 105.8 -5.8 538 223, 104 -1 537 215, 114.4 -8.5 564 227",
        window=(100, -8, 111, -0.2),
        fatten=0.6,
    ),
    Sheet(
        {"U2": "Indonesia, Papua New Guinea"},
        "131 -1 594 196, 141 -2.6 618 198, 141 -9 616 217, 150.5 -10.5 636 220",
        window=(135, -9, 147, -3),
        fatten=1,
    ),
    Sheet(
        {"U3": "Australia"},
        """114 -22 551 247, 115 -34.3 555 266, 131 -11.5 585 231, 142.5 -10.7 609 228,
        153.5 -28 631 254, 146.4 -39 614 270, 131 -31.5 585 261""",
        window=(112, -40, 154, -10),
        cuts=("U3 U4 136 -5, 136 -18, 135 -26, 134 -31, 134 -45, 160 -45, 160 -5",),
        fatten=0.3,
    ),
)

# Lines of x, y, x, y... that start and end inland; the generator trims them to the coasts.
ROUTES = {
    ("A1", "R4"): [[24, 40, 0, 40], [639, 40, 615, 40]],
    ("A2", "A5"): [[168, 33, 210, 30]],
    ("A4", "A5"): [[136, 74, 152, 54, 160, 52, 180, 53, 212, 42]],
    ("A5", "A6"): [[214, 50, 186, 76]],
    ("A5", "E1"): [[236, 30, 266, 50]],
    ("E1", "E2"): [[280, 50, 322, 56]],
    ("E1", "E4"): [[268, 56, 276, 80]],
    ("E2", "E4"): [[314, 66, 278, 82]],
    ("E2", "E5"): [[338, 74, 348, 100]],
    ("E4", "E5"): [[282, 88, 318, 102]],
    ("E4", "E6"): [[276, 104, 284, 123]],
    ("E6", "F1"): [[282, 148, 290, 172]],
    ("E7", "F1"): [[334, 138, 316, 168]],
    ("E7", "F2"): [[360, 144, 366, 178]],
    ("S3", "F1"): [[218, 212, 266, 202]],
    ("F4", "R8"): [[388, 200, 418, 188]],
    ("F4", "F6"): [[388, 226, 418, 243]],
    ("F5", "F6"): [[372, 254, 408, 258]],
    ("R4", "R7"): [[584, 94, 620, 102]],
    ("R6", "R7"): [[560, 152, 598, 147]],
    ("R0", "U1"): [[544, 188, 570, 204]],
    ("U1", "U2"): [[574, 204, 604, 200]],
    ("U1", "U3"): [[570, 214, 576, 242]],
    ("U2", "U3"): [[612, 208, 584, 236]],
    ("U2", "U4"): [[626, 212, 616, 246]],
}
# fmt: on
