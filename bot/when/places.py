"""What people call their time zone, where that isn't its IANA name or its country's."""

# Somebody who says "EST" in July means New York's clock, and not a fixed offset.
NAMES = {
    "UTC": "utc, gmt, z",
    "America/New_York": "est, edt, et, eastern, nyc, boston, philadelphia, washington dc, "
    "atlanta, miami, pittsburgh, charlotte, orlando",
    "America/Toronto": "ottawa, quebec",
    "America/Chicago": "cdt, ct, central, houston, dallas, austin, minneapolis, st louis, "
    "nashville, new orleans, kansas city",
    "America/Denver": "mst, mdt, mt, mountain, salt lake city",
    "America/Edmonton": "calgary",
    "America/Los_Angeles": "pst, pdt, pt, pacific, san francisco, seattle, san diego, las vegas",
    "America/Sao_Paulo": "rio de janeiro, brasilia",
    "Europe/London": "bst, uk, england, scotland, wales, manchester, edinburgh, glasgow",
    "Europe/Paris": "cet, cest, lyon, marseille",
    "Europe/Berlin": "germany, munich, hamburg, cologne, frankfurt, essen",
    "Europe/Madrid": "spain, barcelona",
    "Europe/Lisbon": "portugal, porto",
    "Europe/Rome": "milan, naples, venice",
    "Europe/Zurich": "geneva",
    "Europe/Warsaw": "krakow",
    "Europe/Athens": "eet, eest",
    "Europe/Istanbul": "ankara",
    "Africa/Johannesburg": "cape town",
    "Asia/Jerusalem": "tel aviv",
    "Asia/Dubai": "abu dhabi",
    "Asia/Karachi": "lahore, islamabad",
    "Asia/Kolkata": "india, mumbai, bombay, delhi, new delhi, bengaluru, bangalore, chennai",
    "Asia/Ho_Chi_Minh": "hanoi",
    "Asia/Shanghai": "china, beijing, shenzhen, guangzhou, chengdu",
    "Asia/Tokyo": "jst, osaka, kyoto",
    "Australia/Sydney": "aest, aedt",
    "Pacific/Auckland": "nzst, nzdt, new zealand, wellington, christchurch",
}
AMBIGUOUS = {
    "cst": ("America/Chicago", "Asia/Shanghai"),
    "ist": ("Asia/Kolkata", "Europe/Dublin", "Asia/Jerusalem"),
}
# IANA has fixed zones only for whole hours. These places keep the offset all year.
OFFSETS = {
    "-9:30": "Pacific/Marquesas",
    "+3:30": "Asia/Tehran",
    "+4:30": "Asia/Kabul",
    "+5:30": "Asia/Kolkata",
    "+5:45": "Asia/Kathmandu",
    "+6:30": "Asia/Yangon",
    "+8:45": "Australia/Eucla",
    "+9:30": "Australia/Darwin",
}
