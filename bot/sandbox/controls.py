"""Buttons, menus and forms as Discord's app works them, with the checks that it makes before sending."""

from collections.abc import Iterable, Mapping, Sequence

from discord import ComponentType

from bot.sandbox.commands import resolve
from bot.sandbox.errors import Impossible, Json
from bot.sandbox.messages import Control, Message
from bot.sandbox.replies import Modal, Reply
from bot.sandbox.world import Channel, User

type Where = Message | Reply | Channel
type Pick = str | User
type Answer = Pick | Sequence[Pick]


def find_button(user: User, where: Where, name: str) -> tuple[Message, Control]:
    offered = []
    for message in _newest_first(user, where):
        buttons = [control for control in message.controls if control.is_button and control.custom_id]
        if button := _control_named(name, buttons):
            return message, button
        offered += [button.label for button in buttons]
    raise _not_found("button", name, offered)


def find_menu(user: User, where: Where, pick: Pick | None, menu: str | None) -> tuple[Message, Control]:
    offered = []
    for message in _newest_first(user, where):
        menus = [control for control in message.controls if not control.is_button]
        if menu:
            menus = [named] if (named := _control_named(menu, menus)) else []
        if isinstance(pick, str):
            options = [(item["label"], item["value"], each) for each in menus for item in each.data.get("options", ())]
            found = _named(pick, options)
        else:
            found = next((each for each in menus if not pick or each.kind is ComponentType.user_select), None)
        if found:
            return message, found
        offered += [label for each in menus for label in each.options]
    raise _not_found("menu option", pick.name if isinstance(pick, User) else pick or menu or "", offered)


def control_data(control: Control, picks: Sequence[Pick], channel: Channel) -> Json:
    if control.disabled:
        raise Impossible(f"“{control.label}” is disabled.")
    data: Json = {"custom_id": control.custom_id, "component_type": control.kind.value}
    if not control.is_button:
        resolved: Json = {}
        data |= {"values": _values(control, picks, channel, resolved), "resolved": resolved}
    return data


def form_data(modal: Modal, answers: Mapping[str, Answer], channel: Channel) -> Json:
    given = {_find_input(modal, name).custom_id: answer for name, answer in answers.items()}
    resolved: Json = {}
    filled = [fill(control, given.get(control.custom_id), channel, resolved) for control in modal.inputs]
    components = [{"type": ComponentType.label.value, "component": item} for item in filled]
    return {"custom_id": modal.data["custom_id"], "components": components, "resolved": resolved}


def _find_input(modal: Modal, name: str) -> Control:
    if control := _control_named(name, modal.inputs):
        return control
    raise _not_found("input", name, [each.label for each in modal.inputs])


def fill(control: Control, answer: Answer | None, channel: Channel, resolved: Json) -> Json:
    """One input of a form, with its answer or else its default."""
    data = control.data
    item: Json = {"type": control.kind.value, "custom_id": control.custom_id}
    if control.kind is ComponentType.text_input:
        text = data.get("value", "") if answer is None else str(answer)
        least, most = data.get("min_length", 0), data.get("max_length", 4000)
        if text and not least <= len(text) <= most:
            raise Impossible(f"“{control.label}” must be {least} to {most} characters long.")
        item["value"] = text
    else:
        if answer is None:
            answer = [option["value"] for option in data.get("options", ()) if option.get("default")]
            answer += [channel.world.users[int(default["id"])] for default in data.get("default_values", ())]
        picks = [answer] if isinstance(answer, str | User) else answer
        item["values"] = _values(control, picks, channel, resolved) if picks else []
    if not (item.get("value") or item.get("values")) and data.get("required", True):
        raise Impossible(f"“{control.label}” must be filled in.")
    return item


def _values(menu: Control, picks: Sequence[Pick], channel: Channel, resolved: Json) -> list[str]:
    options = [(option["label"], option["value"], option["value"]) for option in menu.data.get("options", ())]
    values = []
    for pick in picks:
        if isinstance(pick, User) and menu.kind is ComponentType.user_select:
            values.append(resolve(pick, channel, resolved))
        elif value := _named(str(pick), options):
            values.append(value)
        else:
            raise _not_found("menu option", str(pick), menu.options)
    values = list(dict.fromkeys(values))
    least, most = menu.data.get("min_values", 1), menu.data.get("max_values", 1)
    if not least <= len(values) <= most:
        raise Impossible(f"That menu takes {least if least == most else f'{least} to {most}'}, not {len(values)}.")
    return values


def _newest_first(user: User, where: Where) -> Iterable[Message]:
    if isinstance(where, Message) and not where.shows_to(user):
        raise Impossible(f"{user.name} cannot see that message: it is {'deleted' if where.deleted else 'private'}.")
    messages = [where] if isinstance(where, Message) else where.messages
    return (message for message in reversed(messages) if message.shows_to(user))


def _control_named(name: str, controls: list[Control]) -> Control | None:
    return _named(name, [(control.label, control.custom_id, control) for control in controls])


def _named[T](name: str, candidates: list[tuple[str, str, T]]) -> T | None:
    """From (label, id, thing): the one with this id, or else this label, or else the first label that starts so."""
    wanted = name.casefold()
    found = (
        [thing for _, key, thing in candidates if key == name]
        or [thing for label, _, thing in candidates if label.casefold() == wanted]
        or [thing for label, _, thing in candidates if wanted and label.casefold().startswith(wanted)]
    )
    return found[0] if found else None


def _not_found(what: str, name: str, offered: list[str]) -> Impossible:
    hint = f" Choose from: {', '.join(list(dict.fromkeys(offered))[:25])}." if offered else ""
    return Impossible(f"There is no {what} “{name}”.{hint}")
