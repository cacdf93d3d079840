import { useNavigation } from '@renderer/table/navigation'
import { useStandingsChoices } from './choices'

/** Goes to a player's page, from anywhere in the panel. */
export function openPlayerPage(playerId: string): void {
  useNavigation().open('league', 'standings')
  useStandingsChoices().showPlayer(playerId, 'record')
}
