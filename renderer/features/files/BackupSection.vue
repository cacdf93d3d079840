<script setup lang="ts">
import { onUnmounted, useTemplateRef, watchPostEffect } from 'vue'
import { useRoom } from '@renderer/link/room'
import KeyButton from '@renderer/ui/KeyButton.vue'
import FileButton from '@renderer/ui/FileButton.vue'
import BackupDialog from './BackupDialog.vue'
import BackupList from './BackupList.vue'
import { useBackups } from './backups'
import WorkProgress from './WorkProgress.vue'

const room = useRoom()
const backups = useBackups()
const progress = useTemplateRef('progress')
const status = useTemplateRef('status')

// A restore can redraw the whole page, which leaves this section below the fold.
watchPostEffect(() => status.value?.scrollIntoView({ block: 'center' }))
// On a small laptop, the buttons are the last that fits.
watchPostEffect(() => progress.value?.scrollIntoView({ block: 'nearest' }))
onUnmounted(() => (backups.outcome = null))
</script>

<template>
  <section class="box stack" aria-label="Backups">
    <header class="row">
      <h2 class="grow">Backups</h2>
      <KeyButton :disabled="backups.working" @press="backups.save">Save a backup</KeyButton>
      <FileButton
        label="Restore from a file…"
        :disabled="backups.working"
        @files="backups.propose($event[0])"
      />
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
    <div v-if="backups.working && !backups.proposal" ref="progress">
      <WorkProgress :label="room.job?.label ?? 'Working'" :progress="room.job?.progress" />
    </div>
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
