"""Small PDFs, written by hand so that a test decides where each line is and in what order."""

import textwrap


def column(x, text, *, top=720, width=34):
    """(x, y, line) for a text wrapped in a column."""
    return [(x, top - 12 * n, line) for n, line in enumerate(textwrap.wrap(text, width))]


def pdf(*pages, turned=False, locked=False):
    """Each page is a list of (x, y, line), drawn in that order. `turned` stores it sideways."""
    objects = ["", "", "<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>"]
    for lines in pages:
        drawn = "0 1 -1 0 792 0 cm " * turned + " ".join(
            f"BT /F 10 Tf {x} {y} Td ({line}) Tj ET" for x, y, line in lines
        )
        box = "/MediaBox[0 0 792 612]/Rotate 90" if turned else "/MediaBox[0 0 612 792]"
        objects.append(f"<</Length {len(drawn)}>>stream\n{drawn}\nendstream")
        objects.append(
            f"<</Type/Page/Parent 2 0 R{box}/Contents {len(objects)} 0 R"
            "/Resources<</Font<</F 3 0 R>>>>>>"
        )
    kids = " ".join(f"{5 + 2 * n} 0 R" for n in range(len(pages)))
    objects[:2] = (
        "<</Type/Catalog/Pages 2 0 R>>",
        f"<</Type/Pages/Kids[{kids}]/Count {len(pages)}>>",
    )
    body, places = "%PDF-1.4\n", []
    for number, each in enumerate(objects, 1):
        places.append(f"{len(body):010} 00000 n \n")
        body += f"{number} 0 obj\n{each}\nendobj\n"
    lock = f"/Encrypt<</Filter/Standard/V 1/R 2/P -4/O({'o' * 32})/U({'u' * 32})>>/ID[(a)(a)]"
    size = len(objects) + 1
    return (
        f"{body}xref\n0 {size}\n0000000000 65535 f \n{''.join(places)}"
        f"trailer\n<</Size {size}/Root 1 0 R{lock * locked}>>\nstartxref\n{len(body)}\n%%EOF\n"
    ).encode("latin-1")


LANTERNS = pdf(
    column(
        50, "Each player begins with four lanterns and one paper boat. The youngest goes first."
    ),
    column(50, "When a storm card is drawn, every unlit lantern sinks and returns to the harbour."),
    column(50, "Whoever has floated seven lanterns past the bridge wins. *Ties* go to @everyone."),
)
TIANXIA = pdf(
    column(
        50, "To train a soldier, pay 3 rice and put it on the leftmost empty space of a section."
    ),
    column(
        50, "Li Mu claims a Jade figurine that he lacks, and never any other bonus tile at all."
    ),
)
