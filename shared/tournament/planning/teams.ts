import { seedRandom, shuffle } from '../../base/random'
import { seatsUpTo } from '../../base/seats'

/** With those left over, a drawn team is still one that can enter. */
export const LARGEST_TEAM = 8

/** Those left over join the other teams, so that no team is short. */
export function drawTeams<Player>(players: Player[], size: number, seed: number): Player[][] {
  const teams = Math.max(1, Math.floor(players.length / size))
  const drawn = shuffle(seedRandom(seed), players)
  return seatsUpTo(teams).map((team) => drawn.filter((_, index) => index % teams === team))
}
