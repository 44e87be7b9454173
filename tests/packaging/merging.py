"""How `make watch` fits a save to a new build. These need no compiler."""

from __future__ import annotations

import sys
import unittest
from pathlib import Path
from typing import Any

sys.dont_write_bytecode = True  # The starter is copied whole into each new game.
sys.path.append(str(Path(__file__).resolve().parents[2] / "tools/starter/watch"))
from merge import Defaults, Merge, left_to_chance  # noqa: E402
from refusals import drop_refused  # noqa: E402

BAT = ".entities.Bat.alive[]"


def world(*bats: dict[str, Any], lives: int = 1, **systems: Any) -> Any:
    alive = [{"#": slot, **bat} for slot, bat in enumerate(bats)]
    return {"medley": 1, "systems": systems,
            "entities": {"Bat": {"lives": [lives] * len(bats), "next": [], "alive": alive}}}


class Merging(unittest.TestCase):
    def setUp(self) -> None:
        self.out_of_step: set[str] = set()  # The watch keeps it from one edit to the next.

    def merged(self, saved: Any, old: Any, new: Any, blanks: dict[str, tuple[Any, Any]] = {},
               old_again: Any = None) -> Any:
        sides = [Defaults(game, {}, {path: both[side] for path, both in blanks.items()})
                 for side, game in enumerate([old, new])]
        again = Defaults(old_again or old, {}, sides[0].blanks)
        merge = Merge(sides[0], sides[1], set(left_to_chance(sides[0], again)), self.out_of_step)
        result = merge.game(saved)
        self.said = list(merge.remarks())
        return result

    def test_an_edited_default_is_taken_unless_play_has_changed_the_value(self) -> None:
        self.assertEqual(self.merged({"speed": 120.0, "hp": 7, "x": 5, "gone": 1},
                                     {"speed": 120.0, "hp": 10, "x": 0, "gone": 1},
                                     {"speed": 200.0, "hp": 20, "x": 0, "fresh": 2}),
                         {"speed": 200.0, "hp": 7, "x": 5, "gone": 1, "fresh": 2})
        self.assertEqual(self.said, ["speed is now 200, not 120",
                                     "hp now starts as 20, but stays 7 where play has changed it",
                                     "fresh is new, and has its default"])

    def test_an_entity_that_play_has_spawned_goes_by_its_constructor(self) -> None:
        saved = world({"speed": 1}, {"speed": 1}, {"speed": 5})
        self.assertEqual(self.merged(saved, world(), world(), {BAT: ({"speed": 1}, {"speed": 2})}),
                         world({"speed": 2}, {"speed": 2}, {"speed": 5}))
        self.assertEqual(self.said[0], "Bat.speed is now 2, not 1")

    def test_one_that_the_game_starts_with_goes_by_what_it_was_given(self) -> None:
        old, new = world({"speed": 8}, {"speed": 1}), world({"speed": 9}, {"speed": 1})
        blanks = {BAT: ({"speed": 1}, {"speed": 2})}
        self.assertEqual(self.merged(old, old, new, blanks), new)
        heirs = world({"speed": 8}, {"speed": 1}, lives=2)
        self.assertEqual(self.merged(heirs, old, new, blanks),
                         world({"speed": 8}, {"speed": 2}, lives=2))

    def test_more_entities_at_the_start_come_unless_play_has_changed_them(self) -> None:
        old, new, played = world({"x": 1}), world({"x": 0}, {"x": 1}), world({"x": 5})
        self.assertEqual(self.merged(old, old, new), new)
        self.assertEqual(self.merged(played, old, new), played)
        self.assertIn("Bat now starts with 2 in place of 1", self.said[0])
        none: Any = {**old, "entities": {}}
        self.assertEqual(self.merged(none, none, new), new)

    def test_parts_and_elements_go_by_their_own_defaults(self) -> None:
        blank = ({"power": 1}, {"power": 2})
        blanks = {".shield": blank, ".shots[]": blank, ".guns[]": blank}
        start: Any = {"shield": None, "shots": [], "guns": {}}
        saved = {"shield": {"power": 1}, "shots": [{"power": 1}], "guns": {"left": {"power": 1}}}
        self.assertEqual(
            self.merged(saved, start, start, blanks),
            {"shield": {"power": 2}, "shots": [{"power": 2}], "guns": {"left": {"power": 2}}})
        self.assertEqual(self.merged({"shield": None}, {"shield": None}, {"shield": {"power": 3}}),
                         {"shield": {"power": 3}})
        self.assertEqual(self.merged({"shield": None}, {"shield": blank[0]}, {"shield": blank[1]}),
                         {"shield": None})

    def test_a_list_that_play_has_left_alone_takes_the_edit(self) -> None:
        old, new = {"rows": ["#o ", "###"]}, {"rows": ["#o ", "#^#"]}
        self.assertEqual(self.merged(old, old, new), new)
        self.assertEqual(self.said, ['rows[1] is now "#^#", not "###"'])
        self.assertEqual(self.merged(["#"], ["#"], ["#", "^"]), ["#", "^"])

    def test_a_list_that_play_has_shuffled_or_replaced_stays_whole(self) -> None:
        self.assertEqual(self.merged([3, 2, 1], [1, 2, 3], [2, 1, 3]), [3, 2, 1])
        self.assertIn("but stays [3, 2, 1]", self.said[0])
        next_level = ["#^^^#", "#...#"]
        self.assertEqual(self.merged(next_level, ["#.o.#", "#...#"], ["#.o.#", "#.#.#"]),
                         next_level)

        def deck(*ranks: int, cost: int = 1) -> Any:
            return [{"rank": rank, "cost": cost} for rank in ranks]
        blanks = {"[]": (deck(0)[0], deck(0, cost=2)[0])}
        self.assertEqual(self.merged(deck(3, 2, 1), deck(1, 2, 3), deck(2, 1, 3, cost=2), blanks),
                         deck(3, 2, 1, cost=2))

    def test_items_take_an_edit_to_a_field_that_play_has_left_alone(self) -> None:
        def waves(size: int, sent: int) -> Any:
            return [{"size": 3, "sent": sent}, {"size": size, "sent": 0}]
        self.assertEqual(self.merged(waves(5, 2), waves(5, 0), waves(9, 0)), waves(9, 2))

    def test_each_edit_is_named_and_shown_where_it_differs(self) -> None:
        old, new = ({"costs": {name: price + more for price, name in enumerate("abcde")}}
                    for more in (0, 10))
        self.merged(old, old, new)
        self.assertEqual(self.said[1], "costs.b is now 11, not 1")
        self.merged([0, 1, 2, 3, 4], [0, 1, 2, 3, 4], [5, 6, 7, 8, 9])
        self.assertEqual(self.said[2:], ["[2] is now 7, not 2", "[] has 2 more like that"])
        self.merged([1] * 30, [1] * 30, [1] * 30 + [2])
        self.assertEqual(self.said, ["the game is now ...1, 1, 1, 1, 2], not ...1, 1, 1, 1]"])

    def test_spawns_that_change_places_stay_themselves(self) -> None:
        def bat(name: str, hp: int, speed: int = 1) -> Any:
            return {"name": name, "hp": hp, "speed": speed}
        old = world(bat("pup", 5), bat("king", 500), boss=["Bat", 1, 1], hit=None)
        new = world(bat("king", 500, speed=7), bat("pup", 5), boss=["Bat", 0, 1], hit=None)
        saved = world(bat("pup", 4), bat("king", 499), boss=["Bat", 1, 1], hit=["Bat", 0, 1])
        merged = self.merged(saved, old, new)
        self.assertEqual(merged["entities"]["Bat"]["alive"],
                         [{"#": 1, **bat("pup", 4)}, {"#": 0, **bat("king", 499, speed=7)}])
        self.assertEqual(merged["systems"], {"boss": ["Bat", 0, 1], "hit": ["Bat", 1, 1]})
        self.assertEqual(self.said, ["Bat.speed is now 7, not 1"])

        # The pup is dead, and its slot has had another life.
        saved["entities"]["Bat"] = {"lives": [2, 1], "next": [0],
                                    "alive": [{"#": 1, **bat("king", 499)}]}
        self.assertEqual(self.merged(saved, old, new)["entities"]["Bat"],
                         {"lives": [1, 2], "next": [1], "alive": [{"#": 0, **bat("king", 499, 7)}]})

    def test_spawns_are_told_apart_though_their_ids_and_numbers_change_too(self) -> None:
        def roost(names: "list[str]", speeds: "list[int]", hurt: str = "") -> Any:
            return world(*({"name": name, "speed": speed, "hp": 1 if name == hurt else 9,
                            "follows": ["Bat", names.index("king"), 1]}
                           for name, speed in zip(names, speeds)))
        before, after = ["pup", "king", "aunt"], ["king", "aunt", "pup"]
        merged = self.merged(roost(before, [1, 2, 3], "pup"), roost(before, [1, 2, 3]),
                             roost(after, [1, 2, 4]))
        merged["entities"]["Bat"]["alive"].sort(key=lambda bat: bat["#"])
        self.assertEqual(merged, roost(after, [1, 2, 4], "pup"))

    def test_dice_do_not_tell_spawns_apart(self) -> None:
        def roost(*cells: "list[int]") -> Any:
            return world(*({"speed": speed, "cell": cell} for speed, cell in enumerate(cells)))
        old = roost([1, 2], [3, 4])
        self.assertEqual(self.merged(old, old, roost([3, 4], [1, 2]), {}, roost([0, 0], [0, 0])),
                         old)

    def test_spawns_keep_their_order_while_the_game_has_a_copy_of_its_world(self) -> None:
        old = world({"name": "pup"}, {"name": "king"}, boss=["Bat", 1, 1])
        new = world({"name": "king"}, {"name": "pup"}, boss=["Bat", 0, 1])
        saved = {"world": old, "undo": [old]}
        self.assertEqual(self.merged(saved, {"world": old, "undo": []}, {"world": new, "undo": []}),
                         saved)
        self.assertEqual(self.said,
                         ["world.Bat now starts in another order, but stays as play has left it"])

    def test_a_later_edit_does_not_reach_whoever_has_kept_that_slot(self) -> None:
        pup, king = {"name": "pup", "speed": 1}, {"name": "king", "speed": 1}
        saved = world({**pup, "name": "renamed"})
        self.assertEqual(self.merged(saved, world(pup), world(king, pup)), saved)
        self.assertEqual(self.merged(saved, world(king, pup), world({**king, "speed": 7}, pup)),
                         saved)

    def test_a_map_gains_and_loses_the_keys_that_the_edit_names(self) -> None:
        blanks = {BAT: ({"odds": {"tin": 1, "gem": 9}}, {"odds": {"tin": 1, "gold": 2}}),
                  BAT + ".odds[]": (None, None)}
        saved = world({"odds": {"tin": 1, "gem": 9}}, {"odds": {"gem": 4}})
        self.assertEqual(self.merged(saved, world(), world(), blanks),
                         world({"odds": {"tin": 1, "gold": 2}}, {"odds": {"gem": 4, "gold": 2}}))

    def test_an_edit_to_one_of_several_that_are_alike_reaches_that_one(self) -> None:
        old = world(*[{"speed": 1, "age": 0}] * 3)
        new = world({"speed": 9, "age": 0}, *[{"speed": 1, "age": 0}] * 2)
        saved = world(*[{"speed": 1, "age": age} for age in (1, 2, 3)])
        self.assertEqual(self.merged(saved, old, new),
                         world({"speed": 9, "age": 1}, {"speed": 1, "age": 2},
                               {"speed": 1, "age": 3}))

    def test_an_id_names_the_same_entity_when_another_is_spawned_before_it(self) -> None:
        old = world({"x": 1}, {"x": 2}, boss=["Bat", 1, 1], seen=None)
        new = world({"x": 0}, {"x": 1}, {"x": 2}, boss=["Bat", 2, 1], seen=None)
        played = world({"x": 5}, {"x": 2}, boss=["Bat", 1, 1], seen=None)
        self.assertEqual(self.merged(played, old, new), played)
        self.out_of_step.clear()
        looked = world({"x": 1}, {"x": 2}, boss=["Bat", 1, 1], seen=["Bat", 0, 1])
        self.assertEqual(self.merged(looked, old, new),
                         world({"x": 0}, {"x": 1}, {"x": 2}, boss=["Bat", 2, 1],
                               seen=["Bat", 1, 1]))

    def test_entities_that_were_spawned_during_a_loop_are_entities_still(self) -> None:
        old, new = world({"speed": 8}), world({"speed": 9})
        saved, wanted = world({"speed": 8}, {"speed": 1}), world({"speed": 9}, {"speed": 1})
        for each in saved, wanted:
            each["entities"]["Bat"]["newest"] = 1
        self.assertEqual(self.merged(saved, old, new), wanted)

    def test_a_child_takes_its_new_parent_unless_play_has_given_it_one(self) -> None:
        tower, turret, wall = (["Tower", 0, 1], ["Turret", 0, 1], ["Wall", 0, 1])
        flag, lamp, moss = (["Flag", 0, 1], ["Lamp", 0, 1], ["Moss", 0, 1])

        def with_families(*families: Any) -> Any:
            return {"medley": 1, "families": list(families)}
        self.assertEqual(self.merged(with_families([tower, flag], [wall, moss, lamp]),
                                     with_families([tower, flag, lamp]),
                                     with_families([turret, flag, lamp])),
                         with_families([turret, flag], [wall, moss, lamp]))

    def test_a_running_timer_has_no_more_left_than_its_new_length(self) -> None:
        def timer(left: float, length: "float | str") -> Any:
            return {"left": left, "length": length, "is_running": True}
        self.assertEqual(self.merged(timer(287, 300), timer(300, 300), timer(3, 3)), timer(3, 3))
        self.assertEqual(self.said, ["length is now 3, not 300"])
        self.assertEqual(self.merged(timer(2, 3), timer(3, 3), timer(3, "inf")), timer(2, "inf"))

        def interval(left: float, period: float) -> Any:
            return {"left": left, "span": period, "period": period, "is_running": True}
        self.assertEqual(self.merged(interval(50, 60), interval(60, 60), interval(1, 1)),
                         interval(1, 1))

    def test_a_value_whose_type_has_changed_is_not_said_to_stay(self) -> None:
        self.merged({"money": 6}, {"money": 0}, {"money": []})
        self.assertEqual(self.said, [])

    def test_an_id_is_one_value(self) -> None:
        self.assertEqual(self.merged(["Bat", 0, 2], ["Bat", 0, 1], ["Bat", 1, 1]), ["Bat", 0, 2])

    def test_what_is_left_to_chance_is_no_edit(self) -> None:
        def start(dice: int, speed: int) -> Any:
            return world(*[{"x": dice, "speed": speed}] * 2, Map={"rows": ["##", "#" * dice]})
        self.assertEqual(self.merged(start(1, 5), start(1, 5), start(3, 6), old_again=start(2, 5)),
                         start(1, 6))
        self.assertEqual(self.said, ["Bat.speed is now 6, not 5"])
        one, two, three = (world(*[{"x": 0}] * count) for count in (1, 2, 3))
        self.assertEqual(self.merged(one, one, three, old_again=two), one)

        shops = [{"prices": {"sword": {"gold": dice}}} for dice in (1, 2, 3)]
        blanks = {".prices[]": ({"gold": 0}, {"gold": 0})}
        self.assertEqual(self.merged(shops[0], shops[0], shops[2], blanks, shops[1]), shops[0])

    def test_a_world_that_has_moved_into_a_struct_is_another_game(self) -> None:
        alone, held = Defaults(world(), {}, {}), Defaults({"world": world()}, {}, {})
        self.assertTrue(Merge(alone, held, set()).is_another_game())
        self.assertFalse(Merge(held, held, set()).is_another_game())

    def test_a_refused_field_goes_from_every_entity(self) -> None:
        game = world({"hp": 1.0, "hp.max": 2}, {"hp": 1.5, "hp.max": 2})
        self.assertEqual(drop_refused(game, "entities.Bat.alive[1].hp: not whole"),
                         "Bat.hp has its default where what was saved no longer fits: not whole")
        self.assertEqual(game, world({"hp.max": 2}, {"hp.max": 2}))

    def test_a_field_that_has_taken_a_value_of_its_new_type_keeps_that(self) -> None:
        game = world({"bag": {"wood": 1}}, {"bag": ["wood"]}, {"bag": ["iron", "tin"]})
        drop_refused(game, "entities.Bat.alive[1].bag[0]: wrong type")
        self.assertEqual(game, world({"bag": {"wood": 1}}, {}, {}))

    def test_an_enum_loses_only_the_name_that_is_gone(self) -> None:
        game = world({"mood": "sad"}, {"mood": "glad"})
        drop_refused(game, "entities.Bat.alive[0].mood: a wrong name")
        self.assertEqual(game, world({}, {"mood": "glad"}))

    def test_a_refused_value_takes_its_map_along_and_a_refused_key_only_itself(self) -> None:
        game = {"bag": {"tin": 1, "gold": 4}}
        said = drop_refused(game, "bag.gold: wrong name", {".bag[]"})
        self.assertRegex(str(said), "^bag.gold was dropped")
        self.assertEqual(game, {"bag": {"tin": 1}})
        self.assertRegex(str(drop_refused(game, "bag.tin: wrong type", {".bag[]"})),
                         "^bag has its default")
        self.assertEqual(game, {})

    def test_a_refused_item_takes_its_array_along(self) -> None:
        game = {"scores": ["1", "2"], "x": 1}
        drop_refused(game, "scores[1]: wrong type")
        self.assertEqual(game, {"x": 1})
        self.assertIsNone(drop_refused(game, 'not a saved world: it lacks "medley": 1'))


if __name__ == "__main__":
    unittest.main()
