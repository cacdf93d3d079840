import { useNavigation } from '@renderer/table/navigation'
import { useStandingsChoices } from './choices'

/** Goes to a player's page, from anywhere in the panel. */
export function openPlayerPage(playerId: string): void {
  useNavigation().open('league', 'standings')
  const choices = useStandingsChoices()
  choices.game = undefined
  choices.showPlayer(playerId, 'record')
}
