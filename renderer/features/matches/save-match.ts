import { download } from '@renderer/link/transfers'

export function saveMatchFile({ id, game }: { id: string; game: string }): Promise<void> {
  return download(`/api/matches/${id}/file`, `${game}-${id.slice(0, 8)}.json`)
}
