export function Home() {
  return <h1>Cluewright</h1>;
}
