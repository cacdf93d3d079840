import { playersMeant, type Nicknamed } from '@shared/league/names'

/** Whether saving this name would add a player. "Sam" means "Sam (tall)", and so does not. */
export function isNewName(name: string, known: readonly Nicknamed[]): boolean {
  return playersMeant(name, known).length === 0
}
