import { parseOrRefuse, refuse } from '@shared/base/refusal'
import { checkNamesDiffer } from '@shared/engine/match-file'
import { beginTimeline, type Entry } from '@shared/engine/timeline'
import { findGame } from '@shared/games/registry'
import type { Fields } from '@shared/protocol/commands'
import { askFirst, type Context, type HandlersOf } from '../../server/pages'
import type { Basics } from '../basics'
import { dealFor } from '../decks'
import type { LiveMatch } from '../matches'
import { named, playerNamed } from '../players'
import type { TableNeeds } from './table'

export const matchCommands: HandlersOf<TableNeeds, 'match'> = {
  'match.start'(context, fields) {
    const repeated = context.store.matches.startedBy(context.commandId)
    if (repeated) return { matchId: repeated }
    const matchId = context.store.transaction(() => createMatch(context, fields))
    context.table.show(context.table.find(matchId))
    return { matchId }
  },

  'match.move'(context, { move, newcomer, ...target }) {
    const entryFor = ({ game }: LiveMatch): Entry => ({
      kind: 'move',
      move: parseOrRefuse(game.move, move, 'The move'),
    })
    const admit = newcomer === undefined ? undefined : (): string => playerNamed(context, newcomer)
    return enter(context, target, entryFor, admit)
  },

  'match.undo': (context, target) => enter(context, target, () => ({ kind: 'undo' })),

  'match.redo': (context, target) => enter(context, target, () => ({ kind: 'redo' })),

  'match.secret'({ table }, { matchId, question }) {
    const match = table.find(matchId)
    return { secret: match.shown(match.ask(() => match.game.secret(match.state, question))) }
  },
}

export function createMatch(context: Context<Basics>, fields: Fields<'match.start'>): string {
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
  store.settings.remember('matchOnTable', id)
  return id
}

/** A repeat is acknowledged and not applied again, and a stale command is refused. */
function enter(
  context: Context<TableNeeds>,
  { matchId, revision }: Fields<'match.undo'>,
  entryFor: (match: LiveMatch) => Entry,
  admit?: () => string,
): { revision: number } {
  const { store, table, commandId } = context
  const repeated = store.moves.madeBy(commandId)
  if (repeated !== undefined) return { revision: repeated }

  const match = table.find(matchId)
  const entry = entryFor(match)
  // A ruling is not spoilt by the phones that answered the same prompt a moment before it.
  const oldest = entry.kind === 'move' ? match.timeline.promptedAt : match.timeline.revision
  if (revision < oldest || revision > match.timeline.revision) {
    refuse('stale', 'The match moved on before that arrived. Look at the table and try again.')
  }
  const { amendment } = match
  if (amendment && match.changesResult(entry)) {
    const change = amendment.result ? 'corrected' : 'voided'
    const warning = `This match’s result was ${change} afterwards. If you play on, that is dropped, and it counts as it is played.`
    askFirst(context, 'confirm-drop-correction', warning)
  }
  table.play(match, entry, commandId, admit)
  return { revision: match.timeline.revision }
}
