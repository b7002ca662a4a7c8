from bot.lookup.entries import entries, heading


async def test_an_answer_is_private_and_marks_its_sources(ann, bob):
    answer = await ann.slash("rules", question="theres a 6 on the kahn, what does it place")
    assert answer.private
    assert "Marco Polo · Favor of the Khan" in answer
    assert "**Our ruling:** If the previous die is a 6" in answer
    assert "never leave" not in answer
    assert bob.last is None
    whole = await ann.press("Whole entry")
    assert "never leave" in whole
    assert "**Example:**" in whole


async def test_a_question_that_names_no_side_gets_both(ann):
    answer = await ann.slash("rules", question="travel cost", game="marco-polo")
    assert "For you: Marco Polo · Your travel" in answer
    assert "For the automa: Marco Polo · Travel" in answer


async def test_a_question_about_the_game_in_progress_gets_the_live_value(ann, bob):
    await ann.slash("marcopolo start", seed=1)
    await ann.press("Begin")
    await ann.slash("marcopolo fix", what="black-supply", value="1")
    await ann.slash("marcopolo fix", what="automa-spaces", value="silk")
    question = "how many black dice are left?"
    assert "Black dice in the supply: **1**" in await ann.slash("rules", question=question)
    assert "In your game" not in await bob.slash("rules", question=question)
    silk = await ann.slash("rules", question="what does silk cost me now?")
    assert "The automa is there, so placing costs your lowest die" in silk
    assert "placing is free" in await ann.slash("rules", question="what does gold cost me now?")
    assert "In your game" not in await ann.slash("rules", question="how does the Khan work")
    assert "In your game" not in await ann.slash("rules", question="how much silk for a 5")
    assert "In your game" not in await ann.slash("rules", question="does it have to pay")


async def test_a_preset_gives_its_round_and_an_overview(ann):
    await ann.slash("automa start", name="gaia-project")
    assert "It is round 1 of 6." in await ann.slash("rules", question="what round is it")
    overview = await ann.slash("rules", question="how does the automa work")
    assert "Draw a support card." in overview


async def test_a_trader_can_ask_what_they_hold_from_outside_the_games_thread(ann, bob):
    await ann.slash("silkroad start")
    await ann.press("Begin")
    assert "- You have " in await ann.slash("rules", question="what cubes do I have")
    assert "In your game" not in await bob.slash("rules", question="what cubes do I have")


async def test_related_entries_open_in_place_after_a_restart(chat, ann):
    answer = await ann.slash("rules", question="what does the crook do")
    await chat.restart()
    related = await ann.press("Barterer", on=answer)
    assert "Silk Road · Barterer" in related
    assert related.id == answer.id


async def test_an_answer_can_be_shown_to_everyone_and_others_cannot_change_it(ann, bob):
    await ann.slash("rules", question="what does the crook do")
    await ann.press("Show everyone")
    assert "Silk Road · Crook" in bob.last
    opened = await bob.press("Barterer")
    assert opened.private
    assert "Silk Road · Barterer" in opened
    assert "Silk Road · Crook" in ann.last


async def test_the_game_in_this_channel_is_favoured_for_onlookers_too(chat, ann, bob):
    question = "how does final scoring work"
    await ann.slash("marcopolo start")
    assert "Marco Polo · Final scoring" in await ann.slash("rules", question=question)
    assert "Marco Polo · Final scoring" in await bob.slash("rules", question=question)
    tie = "what if we tie for most at the end"
    elsewhere = bob.in_channel(chat.guild.create_text_channel("other"))
    assert "Silk Road ·" not in await bob.slash("rules", question=tie)
    assert "Silk Road ·" in await elsewhere.slash("rules", question=tie)
    assert "Silk Road · The end" in await ann.slash("rules", question=question, game="silk-road")


async def test_no_answer_says_so_shows_the_question_as_text_and_offers_topics(ann):
    answer = await ann.slash("rules", question="**pizza** @everyone")
    assert "The bot found nothing about “\\*\\*pizza\\*\\* @\u200beveryone”" in answer
    assert len(answer.options) == len(entries())
    assert "Silk Road · Grand Vizier" in await ann.choose("Grand Vizier")


async def test_autocomplete_offers_answers_and_titles(ann):
    async def offered(typed, **filled):
        choices = await ann.suggestions("rules", "question", typed, **filled)
        return [choice["value"] for choice in choices]

    assert (await offered("nobody bid"))[:2] == ["nobody bid", "silk-road/auction"]
    assert "silk-road/vizier" in await offered("viz")
    assert await offered("pizza") == ["pizza"]
    assert {topic.split("/")[0] for topic in await offered("", game="tianxia")} == {"tianxia"}


async def test_every_entry_opens_from_its_suggestion_in_a_dm(ann):
    alone = ann.in_dm()
    for topic, entry in entries().items():
        answer = await alone.slash("rules", question=topic)
        assert heading(entry) in answer
        assert entry.lines(bold="**")[-1] in answer


async def test_why_links_open_their_entry_and_leave_the_explanation(ann):
    await ann.slash("marcopolo start", seed=1)
    await ann.press("Begin")
    why = await ann.press("Why?")
    entry = await ann.press("The automa's turn")
    assert entry.private
    assert "Marco Polo · The automa's turn" in entry
    assert why.text in [message.text for message in ann.messages]
