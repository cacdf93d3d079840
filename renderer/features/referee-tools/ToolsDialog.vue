<script setup lang="ts">
import { computed, watch } from 'vue'
import { titleOf } from '@shared/games/titles'
import CallControls from '@renderer/features/calls/CallControls.vue'
import DecisionTools from '@renderer/features/decisions/DecisionTools.vue'
import ExtraTimeControls from '@renderer/features/extra-time/ExtraTimeControls.vue'
import { useRulings } from '@renderer/features/rulings/rulings'
import { useRoom } from '@renderer/link/room'
import { useNavigation } from '@renderer/table/navigation'
import { pauseWhileShown } from '@renderer/table/panel/pause'
import { vFocus } from '@renderer/ui/focus'
import KeyButton from '@renderer/ui/KeyButton.vue'
import ModalDialog from '@renderer/ui/ModalDialog.vue'
import { isolated } from '@renderer/ui/wording'

/** All that a referee does at one table, whatever it is playing. */
const props = defineProps<{ sittingId: string }>()
const emit = defineEmits<{ close: [] }>()
const room = useRoom()
const navigation = useNavigation()

const table = computed(() =>
  room.tables.tables.find(({ sitting }) => sitting?.id === props.sittingId),
)
const sitting = computed(() => table.value?.sitting)
const call = computed(() => room.calls.find(({ sittingId }) => sittingId === props.sittingId))
const title = computed(() =>
  [table.value?.name, titleOf(sitting.value?.game ?? '')]
    .flatMap((part) => (part ? isolated(part) : []))
    .join(': '),
)

function goToMatch(tableId: number): void {
  emit('close')
  void navigation.goToTable(tableId)
}

function giveRuling(): void {
  useRulings().open({ kind: 'sitting', sittingId: props.sittingId })
  emit('close')
}

// A dialog takes every key, so nobody could stop the deal.
pauseWhileShown()

watch(sitting, (now) => now || emit('close'), { immediate: true })
</script>

<template>
  <ModalDialog v-if="sitting" :title="title" @close="emit('close')">
    <!-- With the focus on a button, a second Enter would press it. -->
    <div v-focus class="tools stack" tabindex="-1">
      <CallControls v-if="call" :call="call" @closed="emit('close')" />
      <KeyButton
        v-if="sitting.matchId && sitting.matchId !== room.match?.id"
        hotkey="G"
        @press="goToMatch(sitting.tableId)"
      >
        Go to the match
      </KeyButton>
      <KeyButton hotkey="L" @press="giveRuling">Give a ruling</KeyButton>
      <ExtraTimeControls v-if="!sitting.finished" :sitting="sitting" />
      <DecisionTools v-if="!sitting.matchId" :sitting="sitting" />
    </div>
  </ModalDialog>
</template>

<style scoped>
.tools {
  gap: 0.8rem;
}

.tools :deep(.row) {
  flex-wrap: wrap;
}
</style>
