import { matchFileOf } from '../../files/match-files'
import { json, type Route } from './route'

export const matchRoutes: Route[] = [
  {
    method: 'GET',
    path: /^\/api\/matches\/([\w-]+)\/file$/,
    answer: ({ table }, { params: [matchId = ''] }) => json(matchFileOf(table.find(matchId))),
  },
]
