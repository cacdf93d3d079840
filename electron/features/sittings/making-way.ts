import { refuse } from '@shared/base/refusal'
import { listed } from '@shared/base/text'
import { titleOf } from '@shared/games/titles'
import { saveIfPossible } from '../../platform/faults'
import { askFirst, type Context } from '../../server/pages'
import type { Store } from '../../store/store'
import { playersAt, type SeatedSitting, type Sitting } from '../../store/tables/sittings'
import type { Basics } from '../basics'
import { isLeftOver } from './left-overs'

const MOST_NAMED = 4

/** The sittings that these players are in, each once. */
export function sittingsOf(store: Store, playerIds: string[]): SeatedSitting[] {
  return [...new Set(playerIds.flatMap((id) => store.sittings.ofPlayer(id) ?? []))]
}

/** Whether taking its players or its table would spoil a game. */
export function isInPlay(basics: Basics, sitting: Sitting): boolean {
  return sitting.seated && !sitting.finished && !isLeftOver(basics, sitting)
}

/** Frees its table and its players. A heat's result is its tournament's to wait for. */
export function leave(store: Store, { id, finished, heat }: Sitting): void {
  store.sittings.leave(id, { owesResult: !finished && heat === null })
}

/** Asks before any of these games is interrupted. A table's tablet may interrupt only its own. */
export function askToInterrupt(
  context: Context<Basics>,
  sittings: SeatedSitting[],
  playerIds: string[],
): void {
  const { store, sender } = context
  const playing = sittings.filter((sitting) => isInPlay(context, sitting))
  if (playing.length === 0) return
  if (sender.role === 'table' && playing.some(({ tableId }) => tableId !== sender.tableId.value)) {
    refuse('at-another-table', 'One of these players is in a game at another table. Ask the staff.')
  }
  const lines = playing.map((sitting) => whatItLoses(store, sitting, playerIds))
  askFirst(context, 'confirm-interrupt', ['They have not finished.', ...lines].join('\n'))
}

function whatItLoses(store: Store, sitting: SeatedSitting, playerIds: string[]): string {
  const all = playersAt(sitting)
  const taken = all.filter(({ id }) => playerIds.includes(id))
  const names = (taken.length > 0 ? taken : all).map(({ name }) => name)
  const who = listed(
    names.length > MOST_NAMED ? [...names.slice(0, MOST_NAMED - 1), 'others'] : names,
  )
  const where = [store.tables.nameOf(sitting.tableId), sitting.game && titleOf(sitting.game)]
  const outcome = sitting.matchId ? ' The match will be set aside.' : ''
  return `${where.filter(Boolean).join(', ')}: ${who}.${outcome}`
}

/**
 * Takes players from their tables. A match that loses one is set aside, and a table that would be
 * left with fewer than two is freed. Call it within a transaction.
 */
export function release(store: Store, playerIds: string[]): void {
  for (const sitting of sittingsOf(store, playerIds)) {
    const players = playersAt(sitting).map(({ id }) => id)
    const taken = players.filter((id) => playerIds.includes(id))
    const needsAll = !sitting.finished && (sitting.matchId !== null || sitting.heat !== null)
    if (needsAll || players.length - taken.length < 2) leave(store, sitting)
    else for (const id of taken) takeOff(store, sitting, id)
  }
}

/** Somebody who leaves before anything was played, scored or reported never sat there. */
export function takeOff(store: Store, sitting: Sitting, playerId: string): void {
  const { sittings, reports, scoreSheets } = store
  const isScored = reports.anyFrom(sitting.id) || scoreSheets.isBegunAt(sitting.id)
  if (sitting.finished || sitting.matchId || isScored) sittings.getUp(playerId)
  else sittings.removePlayer(sitting.id, playerId)
}

/** For somebody who had gone home. A match that went on without them still has their seat. */
export function takeBack({ sittings }: Store, playerId: string): void {
  const match = sittings.seated().find(({ matchId, finished, players }) => {
    return matchId && !finished && players.some(({ id }) => id === playerId)
  })
  if (match && !sittings.ofPlayer(playerId)) sittings.addPlayer(match.id, playerId)
}

/** Frees every table that its last player has got up from, unless a match is still open there. */
export function freeEmptyTables(store: Store): void {
  for (const { id, finished, players } of store.sittings.seated().filter(isDeserted)) {
    store.sittings.leave(id, { owesResult: !finished && players.length > 0 })
  }
}

/** A reaction, since an erased player leaves their table by no command of ours. */
export function followErasures(store: Store): void {
  if (!store.sittings.seated().some((each) => isDeserted(each) && !each.matchId)) return
  saveIfPossible(() => store.transaction(() => freeEmptyTables(store)))
}

function isDeserted(sitting: Sitting): boolean {
  const { matchId, heat, finished } = sitting
  return playersAt(sitting).length === 0 && !heat && (finished || !matchId)
}
