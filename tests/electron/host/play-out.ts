import { advance, beginTimeline } from '@shared/engine/timeline'
import { BUILT_IN_DECK } from '@shared/decks/deck'
import { findGame } from '@shared/games/registry'
import { nextQuizMove, playWithGuests } from '../../fixtures/guests'
import { luckFrom } from '../../shared/games/people/random-match'
import { get, tokenOf } from '../client'
import { SEED } from './room'

export async function matchFile({ room, referee }) {
  const { refereeUrl } = room.running
  const headers = { Authorization: `Bearer ${tokenOf(refereeUrl)}` }
  return JSON.parse((await get(refereeUrl, `/api/matches/${referee.match.id}/file`, headers)).body)
}

/** Gives a quiz the deck that it needs, of people who are not playing. */
export async function readyFor(game, room) {
  const send = (...args) => room.referee.do(...args)
  if (findGame(game).quiz) await playWithGuests(send, ['Uma', 'Vic', 'Wes', 'Xan'])
  return room
}

/** Plays the match on the table with chance moves. `cup` has a `room`, a `referee` and `finish`. */
export async function playToTheEnd(cup) {
  const { game, players, options, seed } = await matchFile(cup)
  if (game === 'call-me') return cup.finish(players[0])
  if (findGame(game).quiz) {
    while (!cup.referee.match.finished) await cup.referee.play(nextQuizMove(cup.referee.match.view))
    return
  }
  const { kit } = await import(`../../shared/games/${game}/kit.ts`)
  const table = { seats: players.length, seed, options, deckSize: BUILT_IN_DECK.people.length }
  const luck = luckFrom(SEED)
  let timeline = beginTimeline(kit.game, table)
  while (!cup.referee.match.finished) {
    const { state } = timeline.present
    const arranging = state.play.phase?.kind === 'arranging'
    const move = kit.game.move.parse(
      arranging ? { type: 'confirm-teams' } : kit.nextMove(state, luck),
    )
    timeline = advance(timeline, { kind: 'move', move })
    await cup.referee.play(move)
  }
}
