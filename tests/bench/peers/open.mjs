// Opens each FILE in the bpmn-js Modeler; prints one JSON line of its warnings and errors, by file.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { withPage } from './browser.mjs';

async function complaints(xml) {
  const modeler = new BpmnJS({ container: '#canvas' });
  try {
    return (await modeler.importXML(xml)).warnings.map(({ message }) => message);
  } catch (error) {
    return [error.message];
  } finally {
    modeler.destroy();
  }
}

await withPage(async (page) => {
  await page.addScriptTag({ path: createRequire(import.meta.url).resolve('bpmn-js/dist/bpmn-modeler.production.min.js') });
  const result = {};
  for (const file of process.argv.slice(2)) result[file] = await page.evaluate(complaints, readFileSync(file, 'utf8'));
  console.log(JSON.stringify(result));
});
