"""The narrator, with a made-up voice and a clock that the test winds on."""

import json
from urllib.parse import quote

import pytest
from playwright.sync_api import expect

from tests.support.phones import SMALL
from tests.support.servers import eventually

# Says each of its first `lines` in one second, and then stays silent without any event.
VOICE = """({languages, lines}) => {
    const synthesis = Object.assign(new EventTarget(), {
        languages,
        getVoices: () => synthesis.languages.map((lang) => ({ lang, localService: true })),
        cancel() {},
        speak(utterance) {
            if (lines-- <= 0) return;
            heard.push([Date.now(), utterance.lang, utterance.text]);
            utterance.onstart();
            setTimeout(utterance.onend, 1000);
        },
    });
    Object.defineProperty(window, "speechSynthesis", { value: languages ? synthesis : undefined });
    window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
    Object.defineProperty(navigator, "audioSession", { value: { type: "auto" } });
    [window.heard, window.pitches] = [[], []];
    const start = OscillatorNode.prototype.start;
    OscillatorNode.prototype.start = function (at) {
        pitches.push(this.frequency.value);
        start.call(this, at);
    };
}"""
LINE, LOOK, END = [392], [523, 784], [523, 659, 784, 1047]


@pytest.fixture
def narrator(server, phones):
    def open_narrator(languages, lines=99, **options):
        phone = phones(server, **options)
        voice = json.dumps({"languages": languages, "lines": lines})
        phone.page.add_init_script(f"({VOICE})({voice})")
        phone.page.clock.install(time=0)
        phone.open("/narrator").page.clock.pause_at(3600)
        return phone

    return open_narrator


def wait(phone, seconds):
    phone.page.clock.run_for(int(seconds * 1000))


def test_it_speaks_czech_with_the_chosen_pauses_and_can_pause(narrator):
    phone = narrator(["en-US", "cs_CZ"], language="cs")
    phone("#look-pause").fill("8")
    phone("#line-pause").fill("3")
    phone.button("Zahájit obřad").click()
    expect(phone("#line")).to_have_text("Zavřete všichni oči.")
    wait(phone, 30)
    heard = phone.page.evaluate("heard")
    assert [round((at - heard[0][0]) / 1000) for at, _, _ in heard] == [0, 4, 13, 17]
    assert {language for _, language, _ in heard} == {"cs-CZ"}
    assert [text for _, _, text in heard] == phone("#script li").all_inner_texts()
    assert phone.page.evaluate("pitches") == []
    video = "video => [video.muted, video.srcObject.getAudioTracks().length, video.currentTime > 0]"
    eventually(lambda: phone("video.keep-awake").evaluate(video) == [False, 1, True])

    phone.button("Ještě jednou").click()
    wait(phone, 6)
    phone.button("Pauza").click()
    wait(phone, 60)
    expect(phone("#progress")).to_have_text("2/4")
    phone.button("Pokračovat").click()
    wait(phone, 30)
    again = [text for _, _, text in phone.page.evaluate("heard")[4:]]
    assert again == [heard[line][2] for line in (0, 1, 1, 2, 3)]
    phone.page.reload()
    expect(phone("#look-pause")).to_have_value("8")


def test_with_no_czech_voice_a_person_reads_until_one_loads(narrator):
    phone = narrator(["en-US"], language="cs")
    expect(phone("#no-voice")).to_contain_text("nemá český hlas")
    phone("#go").click()
    wait(phone, 60)
    expect(phone("#progress")).to_have_text("1/4")
    for _ in range(3):
        phone.button("Další pokyn").click()
    expect(phone("#line")).to_have_text("Teď se můžete dívat všichni.")
    phone.button("Předchozí pokyn").click()
    expect(phone("#progress")).to_have_text("3/4")
    expect(phone("#go")).to_have_text("Další pokyn")
    assert phone.page.evaluate("heard") == []
    phone.button("Od začátku").click()
    phone.page.evaluate("""speechSynthesis.languages.push("cs-CZ");
        speechSynthesis.dispatchEvent(new Event("voiceschanged"))""")
    expect(phone("#reader")).to_have_value("voice")
    expect(phone("#no-voice")).to_be_hidden()


def test_a_voice_that_falls_silent(narrator):
    phone = narrator([], lines=2)
    phone("#go").click()
    wait(phone, 30)
    expect(phone("#line")).to_have_text("Everybody may look now.")
    assert phone.page.evaluate("pitches") == LINE + END, "eyes are shut, so tones must take over"

    phone("#go").click()
    wait(phone, 5)
    expect(phone("#voice-failed")).to_be_visible()
    expect(phone("#reader")).to_have_value("person")
    expect(phone("#go")).to_have_text("Start the ceremony")


def lock(phone, hidden):
    phone.page.evaluate(
        """(value) => {
            Object.defineProperty(document, "hidden", { value, configurable: true });
            document.dispatchEvent(new Event("visibilitychange"));
        }""",
        hidden,
    )


def test_a_locked_phone_goes_on_calls_for_help_if_it_cannot_and_resumes_by_itself(narrator):
    phone = narrator(["en"], lines=2)
    phone("#go").click()
    lock(phone, True)
    wait(phone, 60)
    assert (len(phone.page.evaluate("heard")), phone.page.evaluate("pitches")) == (2, [988] * 6)
    expect(phone("#progress")).to_have_text("3/4")
    lock(phone, False)
    wait(phone, 30)
    expect(phone("#go")).to_have_text("Once more")


def test_previous_line_says_it_again(narrator):
    phone = narrator(["en"])
    phone("#go").click()
    expect(phone("#back")).to_be_disabled()
    wait(phone, 11)
    phone.button("Previous line").click()
    wait(phone, 30)
    lines = phone("#script li").all_inner_texts()
    assert [lines.index(text) for *_, text in phone.page.evaluate("heard")] == [0, 1, 2, 1, 2, 3]


def test_with_no_speech_at_all_tones_mark_the_lines(narrator):
    phone = narrator(None)
    expect(phone("#no-voice")).to_be_visible()
    phone("#reader").select_option("tones")
    phone("#go").click()
    wait(phone, 30)
    assert phone.page.evaluate("pitches") == LINE + LOOK + LINE + END
    assert phone.page.evaluate("navigator.audioSession.type") == "playback"
    phone.page.clock.resume()
    # The whole page at once: axe takes a slider that is scrolled under the dock for a small one.
    phone.page.set_viewport_size({"width": 390, "height": 2000})
    phone.check_access()


def test_the_set_up_on_a_small_phone_in_czech(server, phones):
    phone = phones(server, size=SMALL, language="cs").open("/narrator")
    phone("[name=players][value='10']").check()
    expect(phone(".deck")).to_contain_text("6× Odboj")
    phone("[data-setup=roles]").click()
    expect(phone("#script li")).to_have_count(15)
    expect(phone(".deck")).to_contain_text("4× Odboj")
    expect(phone(".space > span")).to_have_text(["3", "4", "4", "5", "5"])
    phone("#reader").select_option("person")
    phone("#go").evaluate("go => { for (let line = 0; line < 11; line++) go.click() }")
    expect(phone("#line")).to_contain_text("Velitel a falešný velitel")
    phone.check_fit()
    phone.check_access()

    # A named set-up would follow the size, so one role is added by hand.
    phone("[name='rules.special_roles'][value*=reverser]").first.evaluate("box => box.click()")
    expect(phone(".deck")).to_contain_text("3× Odboj")
    phone("[name=players][value='5']").check()
    expect(phone("#verdict")).to_contain_text("Zvláštních špionů je moc")
    expect(phone("#go")).to_be_disabled()
    phone("[name=players][value='10']").check()
    expect(phone("#go")).to_be_enabled()
    phone.open("/narrator")
    expect(phone(".deck")).to_contain_text("1× Krtek")
    expect(phone("[name=players][value='10']")).to_be_checked()


def test_the_set_up_goes_on_to_the_notebook_and_back(server, phones):
    rules = quote(json.dumps({"special_roles": ["commander"]}))
    laptop = phones(server, size=(1280, 800))
    laptop.open(f"/narrator?players=7&rules={rules}&names=avalon")
    laptop("#setup-more > summary").click()
    laptop("[name='rules.isolated_spies']").check()
    expect(laptop("#script li")).to_have_count(6)
    called = laptop("#script li").all_inner_texts()
    assert "Merlin, eyes shut again." in called
    laptop("#script a").click()
    expect(laptop("[data-name]")).to_have_count(7)
    laptop("#start").click()
    laptop("#tools").get_by_text("Narrator").click()
    expect(laptop("#script li")).to_have_text(called)
