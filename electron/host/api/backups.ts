import { previewRestore, restore } from '../commands/backups'
import { json, readChunks, type Call, type Route } from './route'

const upload = ({ request }: Call): Promise<Buffer[]> => readChunks(request, 500, 'That file')

export const backupRoutes: Route[] = [
  {
    method: 'GET',
    path: /^\/api\/backup$/,
    answer: ({ store, world, chores }) =>
      chores.run('Making a backup', async (progress) => ({
        type: 'application/octet-stream',
        body: await store.backups.stream(world.now(), progress),
      })),
  },
  {
    method: 'POST',
    path: /^\/api\/backup\/check$/,
    answer: async (services, call) => json(await previewRestore(services, await upload(call))),
  },
  {
    method: 'POST',
    path: /^\/api\/backup\/restore$/,
    async answer(services, call) {
      await restore(services, await upload(call))
      return json(null)
    },
  },
]
