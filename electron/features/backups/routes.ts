import { writeFile } from 'node:fs/promises'
import { chunksOf, json, type Route, type RouteCall } from '../../server/route'
import { withScratch } from '../../store/backups/copy'
import type { BackupSource } from '../../store/backups/working-copy'
import { previewRestore, restore, type Needs } from './commands'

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
    answer: async (needs, call) =>
      json(await withUpload(call, (file) => previewRestore(needs, file))),
  },
  {
    method: 'POST',
    path: /^\/api\/backup\/restore$/,
    async answer(needs, call) {
      await withUpload(call, (file) => restore(needs, file))
      return json(null)
    },
  },
]

function withUpload<Value>(
  { request }: RouteCall,
  work: (source: BackupSource) => Promise<Value>,
): Promise<Value> {
  return withScratch(async (upload) => {
    await writeFile(upload, chunksOf(request, 500, 'That file'))
    return work({ upload })
  })
}
