import { expect, test } from 'vitest'
import { replayMatchFile } from '@shared/engine/match-file'
import { findGame } from '@shared/games/registry'
import { BUILT_IN_DECK } from '@shared/decks/deck'
import { TOPPED_UP_GAMES } from '@shared/decks/deck-size'
import { randomMatch } from '../../../shared/games/people/random-match'
import { get, tokenOf } from '../../client'
import { openRoom, SEED } from '../../host/room'

const PLAYERS = ['North', 'East', 'South', 'West']

test.each(TOPPED_UP_GAMES.map((game) => game.id))(
  '%s is resumed, undone, stored as what it is, and replayed',
  async (game) => {
    const { kit } = await import(`../../../shared/games/${game}/kit.ts`)
    const { options, moves, states } = randomMatch(kit, 4, SEED, BUILT_IN_DECK.people.length)
    const room = await openRoom()
    const { matchId } = await room.referee.do('match.start', { game, players: PLAYERS, options })

    const half = Math.floor(moves.length / 2)
    await room.referee.play(...moves.slice(0, half))
    const { view } = room.referee.match
    await room.restart()
    expect(room.referee.match.view).toEqual(view)

    await room.referee.play(...moves.slice(half))
    await room.referee.undo()
    expect((await room.referee.history())[0].result).toBeNull()
    await room.referee.redo()
    const [{ result, rounds }] = await room.referee.history()
    expect(result.kind).toBe(kit.game.sides ?? 'ranked')
    expect(result).toEqual(kit.game.result(states.at(-1)))
    expect(rounds).toEqual(kit.game.rounds(states.at(-1)))

    const { refereeUrl } = room.running
    const headers = { Authorization: `Bearer ${tokenOf(refereeUrl)}` }
    const { body } = await get(refereeUrl, `/api/matches/${matchId}/file`, headers)
    expect(replayMatchFile(JSON.parse(body), findGame)).toMatchObject({ finished: true, result })
  },
)
