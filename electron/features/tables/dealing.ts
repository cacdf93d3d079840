import { refuse } from '@shared/base/refusal'
import { checkNamesDiffer } from '@shared/engine/match-file'
import { beginTimeline } from '@shared/engine/timeline'
import { findGame } from '@shared/games/registry'
import type { Fields } from '@shared/protocol/commands'
import { isPanel } from '@shared/protocol/roles'
import { MOST_LIVE_MATCHES } from '@shared/protocol/tables'
import type { Clients, Page } from '../../server/clients'
import type { Context } from '../../server/pages'
import type { Store } from '../../store/store'
import type { NewSitting } from '../../store/tables/sittings'
import type { Basics } from '../basics'
import { dealFor } from '../decks'
import { named, playerNamed } from '../players'
import { seatGroup } from '../sittings'
import type { Table } from './table'
import type { TableNeeds } from './tables'

export interface DealingNeeds extends TableNeeds {
  pages: Clients<Page>
}

interface Company extends Pick<NewSitting, 'heat'> {
  /** The ids of those who play in a team, and have no seat of their own. */
  mates?: string[]
}

/** Saves a match, and seats its players for it. Call it within a transaction, and then `showMatch`. */
export function createMatch(
  context: Context<Basics>,
  fields: Fields<'match.start'>,
  { mates = [], heat }: Company = {},
): string {
  const { store, world, commandId } = context
  const game = findGame(fields.game)
  checkNamesDiffer(fields.players)
  const [seats, seed] = [fields.players.length, world.newSeed()]
  const { people, options } = dealFor(context, game, fields)
  // Only for its refusal, which has to come before anything is saved.
  beginTimeline(game, { seats, seed, options, deckSize: people.length })

  const playerIds = fields.players.map((name) => playerNamed(context, name))
  // A name with and without its nickname is one player.
  checkNamesDiffer(playerIds.map((playerId) => named(store, playerId).name))

  const id = world.newId()
  const { rulesVersion } = game
  const sessionId = store.sessions.tonight(world.now(), () => world.newId())
  store.sessions.setEnded(sessionId, null)
  const match = { id, sessionId, game: game.id, rulesVersion, seed, options, startingSeats: seats }
  store.matches.add(match, commandId, world.now())
  playerIds.forEach((playerId, seat) => store.matches.seat(id, seat, playerId))
  store.cards.keep(id, people)
  const everybody = [...new Set([...playerIds, ...mates])]
  const sitting = { id, sessionId, game: game.id, matchId: id, heat }
  seatGroup(context, { ...sitting, playerIds: everybody, tableId: fields.tableId })
  checkLiveMatches(store)
  return id
}

/** `toCome` are about to be opened again. */
export function checkLiveMatches(store: Store, toCome = 0): void {
  const live = store.sittings.seated().filter(({ matchId, finished }) => matchId && !finished)
  if (live.length + toCome > MOST_LIVE_MATCHES) {
    refuse(
      'too-many-matches',
      `${MOST_LIVE_MATCHES} matches are being dealt, which is the most at once. Finish one, or set one aside.`,
    )
  }
}

/** Opens a match that has just been seated on the sender's panel. In a room with no other game, every panel follows. */
export function showMatch(
  { store, tables, pages, sender }: Context<DealingNeeds>,
  matchId: string,
): Table | undefined {
  tables.follow()
  const table = tables.holding(matchId)
  if (!table || !isPanel(sender.role)) return table
  const isAlone = store.sittings.seated().length === 1
  for (const page of isAlone ? pages.all : [sender]) {
    if (isPanel(page.role)) page.tableId.value = table.id
  }
  return table
}
