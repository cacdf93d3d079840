<script setup lang="ts">
import { computed, ref } from 'vue'
import { isolated } from '../ui/wording'
import ChooseName from './ChooseName.vue'
import { keptCode } from '@renderer/link/phone/credentials'
import { usePhone } from '@renderer/link/phone/phone'
import PhoneTask from '@renderer/table/phone/PhoneTask.vue'
import TextEntry from '@renderer/table/phone/TextEntry.vue'

const FAREWELLS = {
  'turned-away': ['The host did not let you in', 'Have a word with them.', 'Ask again'],
  removed: [
    'This phone has left the room',
    'The event is over, or the host took it out or gave its place to another.',
    'Join again',
  ],
  elsewhere: ['Open in another tab', 'Your place is kept.', 'Use this tab'],
} as const

const phone = usePhone()
const you = computed(() => phone.views.you)
const farewell = computed(() =>
  phone.status in FAREWELLS ? FAREWELLS[phone.status as keyof typeof FAREWELLS] : null,
)
/** So that one wrong letter can be put right. */
const typedCode = ref('')

function enterCode(code: string): void {
  typedCode.value = code
  phone.enterCode(code)
}
</script>

<template>
  <PhoneTask v-if="phone.status === 'needs-code'" title="Join the game">
    <TextEntry
      label="The code on the screen"
      action="Go"
      capitals="characters"
      :model-value="typedCode || keptCode()"
      @enter="enterCode"
    />
  </PhoneTask>
  <PhoneTask v-else-if="farewell" :title="farewell[0]" :hint="farewell[1]">
    <template #actions>
      <button type="button" class="primary" @click="phone.start()">{{ farewell[2] }}</button>
    </template>
  </PhoneTask>
  <PhoneTask
    v-else-if="phone.status === 'phones-off'"
    title="Phones are off"
    hint="This page carries on by itself when the host turns them on."
  />
  <PhoneTask
    v-else-if="phone.status === 'connecting'"
    title="Connecting…"
    hint="This phone has to be on the same Wi-Fi as the host."
  />
  <PhoneTask
    v-else-if="you.status === 'choosing' && you.locked"
    title="The room is locked"
    hint="Ask the host to unlock it. This page carries on by itself."
  />
  <ChooseName v-else-if="you.status === 'choosing'" :tonight="you.names" />
  <PhoneTask
    v-else
    title="Waiting for the host to let you in"
    :hint="`You asked to join as ${isolated(you.name)}.`"
  >
    <template #actions>
      <button type="button" @click="phone.withdraw()">Change my name</button>
    </template>
  </PhoneTask>
</template>
