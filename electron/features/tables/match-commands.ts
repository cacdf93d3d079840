import { parseOrRefuse, refuse } from '@shared/base/refusal'
import type { Entry } from '@shared/engine/timeline'
import type { Fields } from '@shared/protocol/commands'
import { isPanel } from '@shared/protocol/roles'
import { askFirst, type Context, type HandlersOf } from '../../server/pages'
import type { Basics } from '../basics'
import { isCorrected, seatsByPlayer, type LiveMatch } from '../matches'
import { playerNamed } from '../players'
import { askToInterrupt, leave, release, seatGroup, sittingsOf } from '../sittings'
import { checkLiveMatches, createMatch, showMatch, type DealingNeeds } from './dealing'
import type { TableNeeds } from './tables'

export const matchCommands: HandlersOf<DealingNeeds, 'match'> = {
  'match.start'(context, fields) {
    const repeated = context.store.matches.startedBy(context.commandId)
    if (repeated) return { matchId: repeated }
    const matchId = context.store.transaction(() => createMatch(context, fields))
    showMatch(context, matchId)
    return { matchId }
  },

  'match.resume'(context, { matchId, tableId }) {
    const { store, tables } = context
    const { sessionId, game } = tables.find(matchId).stored
    const sitting = store.sittings.ofMatch(matchId)
    if (!sitting?.seated) {
      const playerIds = [...seatsByPlayer(store, matchId).keys()]
      store.transaction(() => {
        seatGroup(context, {
          id: sitting?.id ?? matchId,
          sessionId,
          game,
          matchId,
          playerIds,
          tableId,
        })
        checkLiveMatches(store)
      })
    }
    showMatch(context, matchId)
    return null
  },

  'match.move'(context, { move, newcomer, ...target }) {
    const entryFor = ({ game, state }: LiveMatch): Entry => {
      const sent = parseOrRefuse(game.move, move, 'The move')
      const given = game.quiz?.posed(state, sent) ?? sent
      const reseeded =
        !isPanel(context.sender.role) && game.reseeded?.(given, context.world.newSeed())
      return { kind: 'move', move: reseeded || given }
    }
    const admit =
      newcomer === undefined
        ? undefined
        : (): string => latecomer(context, target.matchId, newcomer)
    return enter(context, target, entryFor, admit)
  },

  'match.undo': (context, target) => enter(context, target, () => ({ kind: 'undo' })),

  'match.redo': (context, target) => enter(context, target, () => ({ kind: 'redo' })),

  'match.confirm'(context, { matchId, revision }) {
    const match = context.tables.find(matchId)
    if (revision !== match.timeline.revision) {
      refuse('stale', 'That heat has changed since. Look at its result again.')
    }
    if (match.unconfirmed) confirmHeat(context, match)
    return null
  },

  'match.secret'({ tables }, { matchId, question }) {
    const match = tables.find(matchId)
    return { secret: match.shown(match.ask(() => match.game.secret(match.state, question))) }
  },
}

/** A repeat is acknowledged and not applied again, and a stale command is refused. */
function enter(
  context: Context<TableNeeds>,
  { matchId, revision }: Fields<'match.undo'>,
  entryFor: (match: LiveMatch) => Entry,
  admit?: () => string,
): { revision: number } {
  const { store, tables, commandId } = context
  const repeated = store.moves.madeBy(commandId)
  if (repeated !== undefined) return { revision: repeated }

  const match = tables.find(matchId)
  const entry = entryFor(match)
  // A ruling is not spoilt by the phones that answered the same prompt a moment before it.
  const oldest = entry.kind === 'move' ? match.timeline.promptedAt : match.timeline.revision
  if (revision < oldest || revision > match.timeline.revision) {
    refuse('stale', 'The match moved on before that arrived. Look at the table and try again.')
  }
  if (
    match.game.result(match.state) &&
    !match.unconfirmed &&
    tables.holding(matchId) &&
    entry.kind === 'undo'
  ) {
    checkLiveMatches(store, 1)
  }
  const { amendment } = match
  if (amendment && isCorrected(store, matchId) && match.changesResult(entry)) {
    const change = amendment.result ? 'corrected' : 'voided'
    const warning = `This match’s result was ${change} afterwards. If you play on, that is dropped, and it counts as it is played.`
    askFirst(context, 'confirm-drop-correction', warning)
  }
  tables.play(match, entry, commandId, { admit, byStaff: isPanel(context.sender.role) })
  return { revision: match.timeline.revision }
}

/** Its table is freed with it, so that the next heat can sit down. */
export function confirmHeat({ store, world }: Basics, match: LiveMatch): void {
  store.transaction(() => {
    match.confirm(world.now())
    const sitting = store.sittings.ofMatch(match.id)
    if (sitting?.seated) leave(store, sitting)
  })
}

/** The id of somebody who joins a match, and so leaves any other table. Call it within a transaction. */
export function latecomer(context: Context<Basics>, matchId: string, name: string): string {
  const { store } = context
  const playerId = playerNamed(context, name)
  const elsewhere = sittingsOf(store, [playerId]).filter((sitting) => sitting.matchId !== matchId)
  askToInterrupt(context, elsewhere, [playerId])
  if (elsewhere.length > 0) release(store, [playerId])
  return playerId
}
