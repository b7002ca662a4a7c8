"""How large a definition may be, and how much it may do. docs/automa-format.md lists these."""

SOURCE = 64_000  # characters of TOML
DEFINITION = 200_000  # bytes as JSON, with the cards
TEXT = 4_000  # characters of any one text, such as the steps of a turn
LINE = 400  # characters of a step, and of what it says
LINES = 1_500  # of steps, in the whole definition
BRACES = 3_000  # formulas in texts, with the tables of cards and counters
NAME = 40
NUMBER = 999_999
CARDS = 300  # and items of any list
LEVELS = 25
ENTRIES = 25  # counters, piles, buttons, options, fields, triggers, answers, lines of the score
DEPTH = 12  # of indentation, and of brackets
FLAWS = 50  # that one check reports
FACTS = 500  # answers about cards that a game keeps

# A unit of work is about a microsecond: a formula's word is 1, and a step is STEP.
STEP = 10
MOVE_WORK = 20_000
GAME_WORK = 2_000_000
EVENTS = 300  # in one move
