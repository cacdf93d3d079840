import type { Game } from '../engine/game'
import { GAMES } from '../games/registry'
import { seatsTakenBy } from '../seating/lineup'

/** The cards that a game needs for these people, who play in teams if it cannot seat them all. */
export function cardsNeeded(game: Game, people: number): number {
  return game.deck?.needed(Math.max(game.players.min, seatsTakenBy(game, people))) ?? 0
}

/** The people games that built-in people make a small deck up for. */
export const TOPPED_UP_GAMES = GAMES.filter(({ deck, quiz }) => deck && !quiz)

/** Those of them that a deck of this size plays without being topped up. */
export function gamesFilledBy(cards: number, people: number): Game[] {
  return TOPPED_UP_GAMES.filter((game) => cardsNeeded(game, people) <= cards)
}
