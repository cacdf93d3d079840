<script setup lang="ts">
import { computed } from 'vue'
import { counted, nameKey } from '@shared/base/text'
import PasteDialog from '@renderer/features/players/PasteDialog.vue'
import { entriesIn } from '@renderer/features/tournament/setup/pasted-entries'
import { send } from '@renderer/link/commands'
import { useDraft } from '@renderer/link/draft'
import { useTonight } from '../tonight'

const props = defineProps<{ pasted?: string }>()
const tonight = useTonight()
const text = useDraft(
  () => 'pasted check-ins',
  () => '',
)
if (props.pasted) text.value = props.pasted

const list = computed(() => {
  const here = new Set(tonight.present.map(({ name }) => nameKey(name)))
  const { entries, skipped } = entriesIn(text.value, false, here)
  return { names: entries.flatMap(({ players }) => players), skipped }
})

async function checkIn(): Promise<void> {
  if ((await send('session.check-in-all', { names: list.value.names })) === undefined) return
  text.value = ''
  tonight.closeDialog()
}
</script>

<template>
  <PasteDialog
    v-model="text"
    :names="list.names"
    :skipped="list.skipped"
    already="here"
    :action="`Check in ${counted(list.names.length, 'player')}`"
    @take="checkIn"
    @close="tonight.closeDialog"
  />
</template>
