import { attempt, Refusal } from '@shared/base/refusal'
import { keptApart, type AreApart } from '@shared/tournament/apart'
import { addLatecomer } from '@shared/tournament/entries'
import { entrantsAmong, progressOf } from '@shared/tournament/progress'
import { isKnockout } from '@shared/tournament/setup'
import type { Tournament } from '@shared/tournament/tournament'
import type { Store } from '../../store/store'

/** For what has just been drawn. A bracket that was seeded on merit or by hand stays as it is. */
export function withPeopleApart(store: Store, id: string, drawn: Tournament): Tournament {
  const isFixed =
    isKnockout(drawn.setup.format) && store.tournaments.known(id).seeding.by !== 'draw'
  return isFixed ? drawn : keptApart(drawn, apartIn(store, id))
}

/** They join nobody whom they are kept from, unless a knockout has no other seat. */
export function withLatecomer(
  store: Store,
  id: string,
  before: Tournament,
  now: boolean,
): Tournament {
  const begun = store.draws.begun.of(id).map(({ heat }) => heat)
  const areApart = apartIn(store, id)
  const avoided = progressOf(before)
    .filter(({ occupants }) =>
      entrantsAmong(occupants).some((one) => areApart(one, before.entrants)),
    )
    .map(({ heat }) => heat.id)
  const apart = attempt(() => addLatecomer(before, now, [...begun, ...avoided]))
  return apart instanceof Refusal ? addLatecomer(before, now, begun) : apart
}

function apartIn(store: Store, id: string): AreApart {
  const entrantOf = new Map(
    store.entrants
      .of(id)
      .flatMap(({ players }, entrant) => players.map((one) => [one.id, entrant])),
  )
  const pairs = store.wishes.all().apart.map((pair) => pair.map((one) => entrantOf.get(one)))
  const keys = new Set(pairs.flatMap((pair) => [pair.join(), pair.toReversed().join()]))
  return (one, other) => keys.has(`${one},${other}`)
}
