"""Simulated to-do lists."""

from dataclasses import replace
from typing import Any, override

from homeassistant.components.todo import (
    TodoItem,
    TodoItemStatus,
    TodoListEntity,
    TodoListEntityFeature,
)
from homeassistant.helpers import config_validation as cv
from homeassistant.util.ulid import ulid_now
import probatio

from ..values import (
    Values,
    flags,
    list_of,
    member,
    without_nulls,
)
from .entity import SimulatedEntity, platform_for
from .moments import date_or_time

_DEFAULT_FEATURES = (
    TodoListEntityFeature.CREATE_TODO_ITEM
    | TodoListEntityFeature.DELETE_TODO_ITEM
    | TodoListEntityFeature.UPDATE_TODO_ITEM
)
_DUE_FEATURES = (
    TodoListEntityFeature.SET_DUE_DATE_ON_ITEM
    | TodoListEntityFeature.SET_DUE_DATETIME_ON_ITEM
)
_ITEM = probatio.Schema(
    {
        probatio.Required("summary"): cv.string,
        probatio.Optional("uid", default=ulid_now): cv.string,
        probatio.Optional("status", default="needs_action"): member(TodoItemStatus),
        probatio.Optional("due"): date_or_time,
        probatio.Optional("description"): cv.string,
    }
)


class SimulatedTodoList(SimulatedEntity, TodoListEntity):
    """A to-do list."""

    _attr_todo_items: list[TodoItem]

    @override
    def _configure(self, values: Values) -> None:
        self._attr_todo_items = values.take("todo_items", list_of(_item), [])
        implied = _DEFAULT_FEATURES
        if any(item.due for item in self._attr_todo_items):
            implied |= _DUE_FEATURES
        self._attr_supported_features = values.take(
            "supported_features", flags(TodoListEntityFeature), implied
        )

    @override
    async def async_create_todo_item(self, item: TodoItem) -> None:
        self._attr_todo_items = [*self._attr_todo_items, replace(item, uid=ulid_now())]
        self.async_write_ha_state()

    @override
    async def async_update_todo_item(self, item: TodoItem) -> None:
        self._attr_todo_items = [
            item if old.uid == item.uid else old for old in self._attr_todo_items
        ]
        self.async_write_ha_state()

    @override
    async def async_delete_todo_items(self, uids: list[str]) -> None:
        self._attr_todo_items = [
            item for item in self._attr_todo_items if item.uid not in uids
        ]
        self.async_write_ha_state()


def _item(value: Any) -> TodoItem:
    fields = value if isinstance(value, dict) else {"summary": value}
    return TodoItem(**_ITEM(without_nulls(fields)))


async_setup_entry = platform_for(SimulatedTodoList)
