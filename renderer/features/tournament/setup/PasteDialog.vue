<script setup lang="ts">
import { computed } from 'vue'
import { counted, listed } from '@shared/base/text'
import { MOST_ENTRANTS } from '@shared/tournament/setup'
import { isNewName } from '@renderer/features/players/new-names'
import { useDraft } from '@renderer/link/draft'
import { useRoom } from '@renderer/link/room'
import CheckField from '@renderer/ui/CheckField.vue'
import { vFocus } from '@renderer/ui/focus'
import KeyButton from '@renderer/ui/KeyButton.vue'
import ModalDialog from '@renderer/ui/ModalDialog.vue'
import { isolated } from '@renderer/ui/wording'
import { useCheckIn } from './check-in'
import { useEntering } from './entering'
import { entriesIn } from './pasted-entries'

const MOST_NAMED = 12

const text = defineModel<string>({ required: true })
const emit = defineEmits<{ close: [] }>()
const room = useRoom()
const checkIn = useCheckIn()
const { entered, enter } = useEntering()
const asTeams = useDraft(
  () => `pasted-teams:${checkIn.view.id}`,
  () => false,
)

const list = computed(() => entriesIn(text.value, asTeams.value, entered.value))
const over = computed(
  () => checkIn.view.entrants.length + list.value.entries.length - MOST_ENTRANTS,
)
/** Shown so that a misspelt regular is noticed before they become a second player. */
const newcomers = computed(() => {
  const names = list.value.entries
    .flatMap(({ players }) => players)
    .filter((name) => isNewName(name, room.players))
  const rest = names.length > MOST_NAMED ? [`${names.length - MOST_NAMED} more`] : []
  return listed([...names.slice(0, MOST_NAMED).map(isolated), ...rest])
})

async function enterAll(): Promise<void> {
  if (!(await enter(list.value.entries))) return
  text.value = ''
  emit('close')
}
</script>

<template>
  <ModalDialog title="Paste a list" @close="emit('close')">
    <textarea
      v-model="text"
      v-focus
      rows="10"
      aria-label="Names"
      placeholder="One to a line"
      dir="auto"
    />
    <CheckField v-model="asTeams" hint="Such as “Amara, Ben” or “Owls: Amara, Ben”">
      Each line is a team
    </CheckField>
    <p v-if="over > 0" class="warning" role="status">
      A tournament takes {{ MOST_ENTRANTS }} entrants. Take out {{ counted(over, 'line') }}.
    </p>
    <p v-else-if="newcomers" class="hint">New to Close Call: {{ newcomers }}.</p>
    <p v-if="list.skipped > 0" class="hint">
      Skipped as already entered or repeated: {{ counted(list.skipped, 'line') }}.
    </p>
    <template #actions>
      <KeyButton
        hotkey="Ctrl Enter"
        primary
        :disabled="list.entries.length === 0 || over > 0"
        @press="enterAll"
      >
        Enter {{ counted(list.entries.length, asTeams ? 'team' : 'player') }}
      </KeyButton>
    </template>
  </ModalDialog>
</template>
