import type { Game } from '../engine/game'
import { refuse } from '../base/refusal'
import { callMe } from './call-me/game'
import { threeThree } from './three-three/game'
import { secretFriend } from './secret-friend/game'
import { bachelor } from './bachelor/game'
import { luncheon } from './luncheon/game'
import { codemaster } from './codemaster/game'
import { dream } from './dream/game'
import { domino } from './domino/game'
import { chainlink } from './chainlink/game'
import { whoseIsIt } from './whose-is-it/game'

/** By id, in the order of the game picker. */
const GAMES_BY_ID = {
  'call-me': callMe,
  'three-three': threeThree,
  'secret-friend': secretFriend,
  bachelor,
  luncheon,
  codemaster,
  dream,
  domino,
  chainlink,
  'whose-is-it': whoseIsIt,
}

export type GameId = keyof typeof GAMES_BY_ID

/** An entry for each game. Any text can be looked up, since a stored id may be a later version's. */
export type ByGame<Entry> = Record<GameId, Entry> & Partial<Record<string, Entry>>

export const GAMES: readonly Game[] = Object.values(GAMES_BY_ID)

export function isGameId(game: string): game is GameId {
  return Object.hasOwn(GAMES_BY_ID, game)
}

/** The game that can play a match recorded under `rulesVersion`. */
export function findGame(id: string, rulesVersion = 1): Game {
  const game = GAMES.find((candidate) => candidate.id === id)
  if (!game) {
    const known = GAMES.map((candidate) => candidate.id).join(', ')
    refuse('unknown-game', `There is no game called "${id}". This version deals: ${known}.`)
  }
  if (rulesVersion > game.rulesVersion) {
    refuse(
      'newer-rules',
      `This match uses newer ${game.title} rules. Update Close Call to open it.`,
    )
  }
  return game
}
