import { json, readChunks, type RouteCall, type Route } from '../../server/route'
import { previewRestore, restore, type Needs } from './commands'

const upload = ({ request }: RouteCall): Promise<Buffer[]> => readChunks(request, 500, 'That file')

export const backupRoutes: Route<Needs>[] = [
  {
    method: 'GET',
    path: /^\/api\/backup$/,
    answer: ({ store, world, jobs }) =>
      jobs.run('Making a backup', async (progress) => ({
        type: 'application/octet-stream',
        body: await store.backups.stream(world.now(), progress),
      })),
  },
  {
    method: 'POST',
    path: /^\/api\/backup\/check$/,
    answer: async (needs, call) => json(await previewRestore(needs, await upload(call))),
  },
  {
    method: 'POST',
    path: /^\/api\/backup\/restore$/,
    async answer(needs, call) {
      await restore(needs, await upload(call))
      return json(null)
    },
  },
]
