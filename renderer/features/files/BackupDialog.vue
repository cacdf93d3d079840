<script setup lang="ts">
import type { Holdings, RestorePreview } from '@shared/protocol/backups'
import { useRoom } from '@renderer/link/room'
import KeyButton from '@renderer/ui/KeyButton.vue'
import ModalDialog from '@renderer/ui/ModalDialog.vue'
import { shortDate } from '@renderer/ui/wording'
import { moment, useBackups } from './backups'
import WorkProgress from './WorkProgress.vue'

defineProps<{ preview: RestorePreview }>()

const ROWS: Record<string, (holdings: Holdings) => string | number> = {
  Players: ({ players }) => players,
  Results: ({ results }) => results,
  'Last evening': ({ lastEvening }) => (lastEvening ? shortDate(lastEvening) : 'None'),
}

const room = useRoom()
const backups = useBackups()
</script>

<template>
  <ModalDialog title="Restore this backup?" @close="backups.cancel">
    <p v-if="preview.backup.madeAt" class="prompt">Made on {{ moment(preview.backup.madeAt) }}</p>
    <p v-else class="prompt">The file does not say when it was made</p>
    <table class="figures">
      <thead>
        <tr>
          <td />
          <th scope="col">In the backup</th>
          <th scope="col">Here now</th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="(valueIn, title) in ROWS" :key="title">
          <th class="words" scope="row">{{ title }}</th>
          <td>{{ valueIn(preview.backup) }}</td>
          <td>{{ valueIn(preview.present) }}</td>
        </tr>
      </tbody>
    </table>
    <p>It replaces everything here. What is here now is backed up first, so you can go back.</p>
    <WorkProgress
      v-if="backups.working"
      :label="room.job?.label ?? 'Working'"
      :progress="room.job?.progress"
    />
    <template #actions>
      <KeyButton :disabled="backups.working" @press="backups.cancel">Keep what is here</KeyButton>
      <KeyButton primary :disabled="backups.working" @press="backups.restore">Restore</KeyButton>
    </template>
  </ModalDialog>
</template>
