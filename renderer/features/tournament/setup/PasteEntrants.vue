<script setup lang="ts">
import { computed } from 'vue'
import { counted } from '@shared/base/text'
import { MOST_ENTRANTS } from '@shared/tournament/setup'
import PasteDialog from '@renderer/features/players/PasteDialog.vue'
import { useDraft } from '@renderer/link/draft'
import CheckField from '@renderer/ui/CheckField.vue'
import { useCheckIn } from './check-in'
import { useEntering } from './entering'
import { entriesIn } from './pasted-entries'

const text = defineModel<string>({ required: true })
const emit = defineEmits<{ close: [] }>()
const checkIn = useCheckIn()
const { entered, enter } = useEntering()
const asTeams = useDraft(
  () => `pasted-teams:${checkIn.view.id}`,
  () => false,
)

const list = computed(() => entriesIn(text.value, asTeams.value, entered.value))
const objection = computed(() => {
  const over = checkIn.view.entrants.length + list.value.entries.length - MOST_ENTRANTS
  if (over <= 0) return undefined
  return `A tournament takes ${MOST_ENTRANTS} entrants. Take out ${counted(over, 'line')}.`
})

async function enterAll(): Promise<void> {
  if (!(await enter(list.value.entries))) return
  text.value = ''
  emit('close')
}
</script>

<template>
  <PasteDialog
    v-model="text"
    :names="list.entries.flatMap(({ players }) => players)"
    :skipped="list.skipped"
    already="entered"
    :action="`Enter ${counted(list.entries.length, asTeams ? 'team' : 'player')}`"
    :objection="objection"
    @take="enterAll"
    @close="emit('close')"
  >
    <CheckField v-model="asTeams" hint="Such as “Amara, Ben” or “Owls: Amara, Ben”">
      Each line is a team
    </CheckField>
  </PasteDialog>
</template>
