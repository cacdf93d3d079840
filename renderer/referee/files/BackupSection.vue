<script setup lang="ts">
import { onUnmounted, useTemplateRef, watchPostEffect } from 'vue'
import { useRoom } from '@renderer/link/room'
import KeyButton from '@renderer/ui/KeyButton.vue'
import BackupDialog from './BackupDialog.vue'
import BackupList from './BackupList.vue'
import { useBackups } from './backups'
import WorkProgress from './WorkProgress.vue'

const room = useRoom()
const backups = useBackups()
const picker = useTemplateRef('picker')
const status = useTemplateRef('status')

// A restore can redraw the whole page, which leaves this section below the fold.
watchPostEffect(() => status.value?.scrollIntoView({ block: 'center' }))
onUnmounted(() => (backups.outcome = null))

function proposeChosen(): void {
  const file = picker.value?.files?.[0]
  if (file) void backups.propose(file)
  // Choosing the same file twice must count as a change.
  if (picker.value) picker.value.value = ''
}
</script>

<template>
  <section class="box stack" aria-label="Backups">
    <header class="row">
      <h2 class="grow">Backups</h2>
      <KeyButton :disabled="backups.working" @press="backups.save">Save a backup</KeyButton>
      <KeyButton :disabled="backups.working" @press="picker?.click()">
        Restore from a file…
      </KeyButton>
      <input ref="picker" type="file" hidden @change="proposeChosen" />
    </header>
    <p class="hint">
      One is made every day, and before an import, an update or a restore. Save one to a USB stick
      now and then, in case this computer is lost.
    </p>
    <p v-if="room.privateEvents?.on" class="prompt">
      These hold the private event alone. Erasing it takes the automatic ones, but not one that you
      save.
    </p>
    <p v-if="room.backups.failure" class="warning">
      {{ room.backups.failure }}
    </p>
    <WorkProgress
      v-if="backups.working && !backups.proposal"
      :label="room.chore?.label ?? 'Working'"
      :progress="room.chore?.progress"
    />
    <p v-if="backups.outcome" ref="status" class="prompt" role="status">{{ backups.outcome }}</p>
    <BackupList />
  </section>

  <BackupDialog v-if="backups.proposal" :preview="backups.proposal" />
</template>

<style scoped>
header {
  flex-wrap: wrap;
}
</style>
