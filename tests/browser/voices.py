"""A stand-in for a browser's speech, as a test machine has no voices."""

import json

REMOTE = {"name": "Remote", "lang": "en-GB", "localService": False, "default": True}
VOICES = [
    REMOTE,
    {"name": "American", "lang": "en-US", "localService": True},
    {"name": "British", "lang": "en_GB", "localService": True},
    {"name": "Polish", "lang": "pl-PL", "localService": True},
    {"name": "Remote Ukrainian", "lang": "uk-UA", "localService": False},
]
_SPEECH = """(voices) => {
    window.queue = [];
    window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
    speechSynthesis.getVoices = () => voices;
    speechSynthesis.speak = (utterance) => queue.push(utterance);
    speechSynthesis.cancel = () => queue.splice(0).forEach((each) => setTimeout(each.onerror));
    window.setVoices = (others) => {
        voices = others;
        speechSynthesis.dispatchEvent(new Event("voiceschanged"));
    };
}"""


def give_voices(context, voices=VOICES):
    context.add_init_script(f"({_SPEECH})({json.dumps(voices)})")


def heard(page):
    """The voice and the words of all that is being said. It goes on until it is stopped."""
    return page.evaluate("queue.map(({voice, text}) => [voice.name, text])")
