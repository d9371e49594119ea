"""What goes where on the world map. Places are (longitude, latitude); pixels are (x, y)."""

from dataclasses import dataclass, replace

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
    floods: tuple[str, ...] = ()  # polygons that become water: lakes, and islands in the way
    fatten: float = 0  # pixels added to every coast


SHEETS = (
    Sheet(
        {"A2": "Canada", "A7": "United States of America"},
        """-168 65.6 15 42, -156.5 71.3 30 25, -141 69.6 56 29, -141 60 54 56, -163 55 16 72,
        -123 49 72 90, -124 40 66 115, -117 32.5 75 136, -97 26 116 148, -80.5 25 151 153,
        -90 29.5 130 140, -75.5 35 160 124, -53 47 207 94, -64.5 60 187 66, -77.5 62.4 163 63,
        -73 61.5 171 64, -69 58.5 177 72, -80 51 152 84, -94 59 126 60, -95 49 121 91,
        -95 72 124 23, -62 66.5 178 32, -66 62 177 45, -71.5 62.9 167 45, -77.5 64.4 158 41,
        -82 66.5 141 37, -120 60 82 58, -66 44 183 104, -80 73 146 19, -122 74 88 17,
        -106.5 31.8 97 137""",
        window=(-170, 24, -50, 74.3),
        cuts=(
            "A2 A3 -150 60, -130 60, -115 60, -101 60, -101 54, -102 49, -102 40, -150 40",
            "A2 A4 -101 60, -90 60, -80 57, -79.5 51, -79 47, -75 45.3, -75 40, -102 40, "
            "-102 49, -101 54",
            "A2 A6 -80 57, -80 62.9, -73 62.8, -64 60.8, -50 60, -50 40, -75 40, -75 45.3, "
            "-79 47, -79.5 51",
            "A7 A1 -180 52, -125 52, -125 75, -180 75",
            "A3 A1 -145 61, -133 61, -131 58, -129 55.5, -133 54.5, -145 55",
            "A7 A8 -95.5 50, -96.5 46, -96 42, -94.6 38, -97 35, -101 33.5, -103.5 29, -103 20, "
            "-60 20, -60 50",
        ),
        floods=(
            "-87.3 65.9, -84.5 66, -79 64, -79 61, -88 61",  # Southampton Island
            "-91.5 46.6, -88 49, -85 48.3, -83.8 46.5, -80.3 45.6, -82 43, -83.8 44.2, "
            "-85.5 44.6, -86 41.6, -88.3 41.8, -88 45.8",  # the Great Lakes
        ),
        fatten=0.2,
    ),
    Sheet(
        {"A9": "Mexico, Guatemala, Belize, Honduras, El Salvador, Nicaragua, Costa Rica, Panama"},
        """-117 32.5 75 136, -106.5 31.8 97 137, -97 26 116 148, -110 23 81 161, -105.5 20 97 166,
        -96 15.7 112 177, -95 18.5 119 167, -87 21.5 134 160, -83.3 15 138 173, -85.5 10 131 184,
        -77.4 8 149 190, -80 9.3 141 184, -80.5 7.3 139 191, -114.5 31.5 82 138, -109 26 92 153,
        -112 27 78 150""",
        fatten=0.7,
    ),
    Sheet(
        {"A9": "Cuba, Haiti, Dominican Rep."},
        "-85 22 144 162, -74 20 164 166, -68.5 18.5 181 169, -80 23 153 160, -73 19 172 168",
        fatten=0.4,
    ),
    Sheet(
        {"A5": "Greenland"},
        """-72 78 180 15, -30 83.5 234 4, -12 81.4 256 9, -22 70 243 34, -44 60 214 59,
        -54 67 202 40, -58 75.5 198 21, -60 82 198 7""",
        fatten=0.4,
    ),
    Sheet(
        {
            "S1": "Colombia, Venezuela, Guyana, Suriname",
            "S2": "Ecuador, Peru, Bolivia, Paraguay",
            "S3": "Brazil",
            "S4": "Chile, Argentina, Uruguay",
        },
        """-77.4 8 147 190, -72 12.3 157 178, -61 10 182 182, -52 4.5 199 197, -35 -7 226 212,
        -39 -16 214 227, -42 -23 208 240, -54 -34.5 186 260, -68 -55 163 291, -75 -48 149 279,
        -71.5 -33 152 258, -70.3 -18.4 149 239, -81 -5 129 214, -79 1.4 137 203, -67 1.5 173 204,
        -70 -4 164 209, -65.4 -10 174 217, -60.5 -14 185 223, -58 -17 189 231, -65 -42 172 273,
        -64 4 177 199, -66 -22 164 243""",
        window=(-82, -56, -34, 13),
        cuts=("S3 S2 -76 -3, -69.8 -4.2, -68.5 -7, -65.4 -9.7, -66 -13, -76 -13",),
        fatten=0.3,
    ),
    Sheet({"E1": "Iceland"}, "-24 66 258 38, -13.6 65.3 294 42, -19 63.4 276 57", fatten=0.7),
    Sheet(
        {"E4": "United Kingdom"},
        """-5 58.6 266 69, -2 57.6 279 72, 1.7 52.7 293 96, 1.3 51.1 290 104, -5.5 50 260 108,
        -4.6 53.3 264 91, -3 54.5 270 85, -1.2 54.6 283 84, -3 56 273 78""",
        window=(-5, 52, 0, 58),
        fatten=0.5,
    ),
    Sheet(
        {"E4": "Ireland, United Kingdom"},
        "-7.3 55.3 251 83, -6.3 52.2 254 97, -10 51.7 241 99",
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
            "R9": "Pakistan, India, Nepal, Bhutan, Bangladesh, Siachen Glacier",
            "R0": "Myanmar, Thailand, Laos, Cambodia, Vietnam, Malaysia",
        },
        """-9 43 263 134, -9 37 261 152, -5.6 36 273 155, -1.7 43.4 287 134, -4.6 48.4 279 121,
        0 49.6 293 117, 2 51 301 112, 3.2 42.3 303 138, -0.5 38.5 293 151, 7.5 43.8 315 131,
        5 53 309 100, 10 57.6 321 84, 9 54 319 96, 14 54 336 95, 21 55.5 359 88, 13 45.6 331 124,
        16 38 340 152, 18.4 40 347 144, 22.5 36.6 361 153, 29 41 378 134, 24 50 367 110,
        18 49.5 346 112, 10 47.5 323 116, 6 58.5 309 70, 5 62 308 56, 26 71 362 19,
        13.5 55.4 338 80, 18.5 60 346 62, 23 60 359 63, 30 60 378 66, 41 66.5 397 35,
        40 64.6 399 47, 35 64.5 385 46, 44 68 408 31, 11 59 327 66, 24 59.2 362 71, 18 62.5 343 51,
        21.3 62.5 356 51, 53 40 434 134, 27.5 37 377 150, 36 36.5 396 150, 34.2 31.3 391 167,
        35 29.4 394 174, 41.5 41.6 406 132, 39 47 398 113, 39 21.5 406 186, 43.5 12.7 418 202,
        59.8 22.4 451 184, 48 30 425 163, 57 27 446 169, 50 40.4 423 133, 52 47 429 112,
        60 55 446 80, 66 69 452 34, 67 24.8 464 173, 77.5 8 484 210, 90 22 507 176, 75 37 477 138,
        87 49 499 102, 104 77.7 520 9, 80 73 478 22, 140 72.5 570 22, 170 70 610 26,
        190.3 66 628 36, 179 62.5 622 52, 156.7 51 612 87, 163.6 60 615 57, 162 55 618 73,
        163 62 607 50, 143 59.3 586 62, 141 53 592 82, 132 43 581 112, 128 35 582 136,
        121.7 31 566 147, 118 39 556 124, 114 22.3 557 170, 106.5 20.5 541 174, 109.3 12.5 550 190,
        105 8.7 539 199, 100.5 13.5 528 193, 95 16 514 189, 101 6 527 202, 110 53 535 87,
        103.8 1.4 534 210""",
        window=(-10, 3, 200, 74.5),
        cuts=(
            "E3 R1 66 78, 66 69, 63 66.5, 59.5 64, 59 60, 58 56, 59 53, 58 48, 200 30, 200 80",
            "R5 R1 76 56, 75 52, 77 48.5, 80 46, 82 43, 92 46, 90 56",
            "R1 R2 79 80, 80 71, 83 67, 82 63, 86 59, 85 55, 88 52, 87 45, 200 30, 200 80",
            "R2 R3 113 80, 112 72, 108 68, 110 64, 106 60, 103 56, 104 53, 103 45, 200 30, 200 80",
            "R3 R4 153 80, 152 70, 148 67, 144 64.5, 137 62, 132 59, 128 56, 126 50, 126 35, "
            "200 35, 200 80",
            "R8 E7 25 40.2, 28 40.6, 29.2 40.9, 29.4 43, 25 43",
        ),
        floods=(
            "108 8, 120 8, 120 0, 108 0",  # Borneo, which has its own sheet
            "50 70.4, 58.5 70.4, 58.5 74, 50 74",  # Novaya Zemlya
            "10.9 54.4, 14 54.2, 13.5 55.1, 12.6 55.3, 12.5 56.2, 10.9 56.5",  # Zealand
            "44 68.6, 41.6 67.5, 40.6 66.2, 37.5 65.7, 34.5 66.2, 35.5 64.3, 39.8 64.6, "
            "41 65.2, 44 66",  # the White Sea, whose mouth would close
            "141.6 55, 145 55, 145 45, 141.3 45",  # Sakhalin
            "108 20.2, 112 20.2, 112 17.8, 108 17.8",  # Hainan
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
        """-5.8 35.8 279 168, 10.5 37 321 163, 19 30.3 345 175, 22 33 354 168, 34.2 31.3 392 167,
        35 29.4 395 174, 32.5 30 384 172, 36.9 22 389 190, 25 22 363 192, 43.2 11.7 406 208,
        51.2 11.8 427 208, 39.5 -5 391 230, 40.6 -15 391 243, 32.5 -28 373 262, 19 -34.7 343 273,
        12 -17 326 247, 9.5 4 319 217, -7.6 4.4 277 217, -17.4 14.7 256 199""",
        window=(-18, -35, 52, 38),
        fatten=0.2,
    ),
    Sheet(
        {"F6": "Madagascar"},
        "49.3 -12 419 236, 45.2 -25.6 406 272, 44 -20 400 256, 48.6 -20 420 257",
        fatten=1,
    ),
    Sheet(
        {"R7": "Japan"},
        """142 45.5 617 96, 145.5 43.4 631 102, 140.5 42 616 108, 141 41 619 115, 141 36 624 140,
        137 37 604 129, 139 38 612 125, 131 34.2 591 145, 131 31 591 158, 135.8 33.5 606 150""",
        window=(129, 31, 146, 46),
        fatten=1.2,
    ),
    Sheet(
        {"U1": "Indonesia, Malaysia, Brunei"},
        """117 7 575 187, 119 5.2 580 192, 109 1 555 205, 116 -4 578 217, 113 3.2 563 196,
        110 -3 559 216""",
        window=(109, -3, 118, 6),
        fatten=0.8,
    ),
    Sheet(
        {"U1": "Indonesia"},
        "95.3 5.6 508 203, 105.8 -5.8 535 224, 104 -1 532 218, 100.5 -1 520 216",
        window=(100, -2, 103, 1),
        fatten=0.6,
    ),
    Sheet(
        {"U1": "Indonesia"},
        "106 -6 541 224, 114.4 -8.5 563 228, 108 -7.8 546 228",
        window=(108, -8, 112, -6.5),
        fatten=0.6,
    ),
    Sheet({"R9": "Sri Lanka"}, "80 9.8 495 204, 80.5 6 496 214, 81.9 7 500 211", fatten=0.5),
    Sheet(
        {"U2": "Indonesia, Papua New Guinea"},
        """131 -1 595 191, 134 -1 603 189, 135 -3.3 605 199, 135 -4.4 602 204, 138 -1.6 612 192,
        138 -8 610 214, 141 -2.6 621 194, 141 -9 618 215, 147 -6 631 204, 150.5 -10.5 635 219""",
        window=(135, -9, 147, -3),
        fatten=1,
    ),
    Sheet(
        {"U3": "Australia"},
        """114 -22 546 248, 115 -34.3 551 268, 131 -11.5 583 231, 142.5 -10.7 608 229,
        153.5 -28 631 254, 146.4 -39 615 273, 131 -31.5 585 261""",
        window=(112, -40, 154, -10),
        cuts=(
            "U3 U4 138.5 -5, 138 -17, 136 -22, 135.5 -27, 133.5 -31, 133.5 -45, 160 -45, 160 -5",
        ),
        fatten=0.3,
    ),
)

# Lines of x, y, x, y... that start and end inland; the generator trims them to the coasts.
ROUTES = {
    ("A1", "R4"): [[24, 40, 0, 40], [639, 40, 615, 40]],
    ("A2", "A5"): [[168, 33, 210, 30]],
    ("A4", "A5"): [[136, 76, 149, 58, 158, 52, 186, 52, 212, 43]],
    ("A5", "A6"): [[214, 50, 186, 76]],
    ("A5", "E1"): [[230, 36, 270, 48]],
    ("E1", "E2"): [[284, 44, 324, 54]],
    ("E1", "E4"): [[274, 52, 270, 76]],
    ("E2", "E4"): [[314, 64, 274, 74]],
    ("E2", "E5"): [[338, 74, 343, 100]],
    ("E4", "E5"): [[288, 97, 322, 92]],
    ("E4", "E6"): [[272, 102, 285, 123]],
    ("E6", "F1"): [[282, 148, 290, 172]],
    ("E7", "F1"): [[337, 152, 316, 165]],
    ("E7", "F2"): [[360, 144, 366, 178]],
    ("S3", "F1"): [[218, 212, 266, 202]],
    ("F4", "R8"): [[388, 200, 418, 188]],
    ("F4", "F6"): [[388, 226, 418, 243]],
    ("F5", "F6"): [[372, 254, 408, 258]],
    ("R4", "R7"): [[582, 98, 620, 103]],
    ("R6", "R7"): [[560, 152, 592, 152]],
    ("R0", "U1"): [[542, 184, 574, 195]],
    ("U1", "U2"): [[575, 190, 599, 190]],
    ("U1", "U3"): [[572, 212, 570, 246]],
    ("U2", "U3"): [[614, 210, 586, 235]],
    ("U2", "U4"): [[633, 217, 618, 246]],
}

# The board game has two more territories: Irkutsk, out of Yakutsk, and Mongolia, out of China.
_EASTERN_CUTS = (
    "R3 RA 95 62, 108 62.5, 116 63.5, 124 62, 131 63, 140 62, 140 45, 95 45",
    "R6 RB 96 56, 96 47, 97 43, 103 40, 110 40, 116 41.5, 120.5 40, 123 37, 123 33, 140 33, 140 56",
)
SHEETS_42 = tuple(
    replace(sheet, cuts=sheet.cuts + _EASTERN_CUTS) if "R6" in sheet.countries else sheet
    for sheet in SHEETS
)
ROUTES_42 = {pair: lines for pair, lines in ROUTES.items() if pair != ("R6", "R7")} | {
    ("RB", "R7"): [[578, 126, 612, 131]]
}

BOARDS = {"world-40": (SHEETS, ROUTES), "world-42": (SHEETS_42, ROUTES_42)}
