import type { Amendment } from '@shared/protocol/matches'

export function amendmentTitle({ result }: Amendment): string {
  return result ? 'Corrected result' : 'This match does not count'
}
