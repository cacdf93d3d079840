<script setup lang="ts">
import { computed, ref, shallowRef, watch } from 'vue'
import type { BackupReason } from '@shared/protocol/backups'
import type { Reply } from '@shared/protocol/messages'
import { useRoom } from '@renderer/link/room'
import KeyButton from '@renderer/ui/KeyButton.vue'
import { send } from '@renderer/link/commands'
import { moment, useBackups } from './backups'

const AT_FIRST = 4
const REASONS: Record<BackupReason, string> = {
  daily: 'Routine',
  import: 'Before an import',
  merge: 'Before merging two games',
  migration: 'Before an update',
  restore: 'Before a restore',
}

const room = useRoom()
const backups = useBackups()
const shelf = shallowRef<Reply<'backup.list'>>()
const showingAll = ref(false)
const shown = computed(() => shelf.value?.backups.slice(0, showingAll.value ? Infinity : AT_FIRST))

watch(
  [() => room.editions.backups, () => room.job === null],
  async () => (shelf.value = (await send('backup.list', {})) ?? shelf.value),
  { immediate: true },
)
</script>

<template>
  <template v-if="shelf && shown">
    <table v-if="shown.length > 0" class="figures" aria-label="Automatic backups">
      <tbody>
        <tr v-for="backup in shown" :key="backup.name">
          <th class="words" scope="row">{{ moment(backup.madeAt) }}</th>
          <td class="words">{{ REASONS[backup.reason] }}</td>
          <td>
            <KeyButton :disabled="backups.working" @press="backups.propose(backup)">
              Restore…
            </KeyButton>
          </td>
        </tr>
      </tbody>
    </table>
    <p v-else>
      There is no automatic backup yet. The first comes in a quiet minute, once you have players.
    </p>
    <div v-if="shown.length < shelf.backups.length" class="row">
      <KeyButton @press="showingAll = true">Show all {{ shelf.backups.length }}</KeyButton>
    </div>
    <p class="hint">
      Automatic backups are kept in <bdi>{{ shelf.folder }}</bdi>.
    </p>
  </template>
</template>

<style scoped>
th {
  width: 14rem;
}

td > * {
  margin-left: auto;
}
</style>
