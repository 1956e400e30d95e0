import { Copyable, Folded, Section, Table } from '../../parts/blocks.tsx';
import { Layout } from '../../parts/layout.tsx';
import { Link, useSite } from '../../parts/site.tsx';
import { Prose } from '../../parts/text.tsx';
import { type Body, fieldsOf, type OpenApi, operationsOf } from './openapi.ts';
import { Fields, fieldRow, typeOf } from './schema.tsx';

export function ReferencePage() {
  const { openApi, publicUrl, pricing } = useSite();
  const document = openApi as OpenApi;
  const operations = operationsOf(document);
  const key = pricing.key_required ? ' -H "x-api-key: $CENSUS_API_KEY"' : '';
  // A free route, so that trying it spends nothing.
  const example = `curl '${publicUrl}/v1/stamp?name=npm:@playwright/mcp'${key}`;
  return (
    <Layout title="API reference">
      <h1>API reference</h1>
      <p class="lead">
        Made from this server's <Link to="/openapi.json">OpenAPI document</Link>. A key goes in the header{' '}
        <code>x-api-key</code>; <Link to="/pricing">pricing</Link> has the limits.
      </p>
      <Copyable text={example} what="command" />
      <div class="columns">
        <div>
          <Section id="routes" title="Routes">
            {operations.map((one) => (
              <Route {...one} />
            ))}
          </Section>
          <Section id="schemas" title="Schemas">
            {Object.entries(document.components.schemas)
              .toSorted(([a], [b]) => a.localeCompare(b, 'en'))
              .map(([name, schema]) => (
                <Folded summary={<code>{name}</code>}>
                  {/* A link to something inside a closed <details> opens it. */}
                  <div id={`schema-${name}`} class="schema">
                    <Fields of={schema} />
                  </div>
                </Folded>
              ))}
          </Section>
        </div>
        <nav class="side first" aria-label="Routes">
          <Section id="contents" title="Contents">
            <ul class="contents">
              {operations.map(({ id, method, path }) => (
                <li>
                  <a href={`#${id}`}>
                    <span class="small">{method}</span> {path}
                  </a>
                </li>
              ))}
            </ul>
          </Section>
        </nav>
      </div>
    </Layout>
  );
}

function Route({ id, method, path, operation }: ReturnType<typeof operationsOf>[number]) {
  const { summary = '', description, parameters = [], requestBody, responses = {} } = operation;
  const parameterRows = parameters.map((one) =>
    fieldRow(one.name, one.schema ?? {}, one.required ?? false, one.description),
  );
  const responseRows = Object.entries(responses).map(([status, body]) => [
    <code>{status}</code>,
    <Content of={body} />,
  ]);
  return (
    <article class="card" id={id}>
      <h3>
        <code>
          {method} {path}
        </code>
      </h3>
      <p>
        <Prose of={`${summary}. ${description ?? ''}`} />
      </p>
      {parameters.length > 0 && (
        <Table kind="fields" columns={['Parameter', 'Type', 'Meaning']} rows={parameterRows} />
      )}
      {requestBody && [<h4>Body</h4>, <Content of={requestBody} />]}
      <Folded summary={`Answers: ${Object.keys(responses).join(', ')}`}>
        <Table columns={['Status', 'Meaning']} rows={responseRows} />
      </Folded>
    </article>
  );
}

function Content({ of: { description = '', content = {} } }: { of: Body }) {
  return (
    <>
      <Prose of={description} />
      {Object.entries(content).map(([mediaType, { schema = {} }]) => [
        <p class="small">
          <code>{mediaType}</code>: {typeOf(schema)}
        </p>,
        fieldsOf(schema).length > 0 && <Fields of={schema} />,
      ])}
    </>
  );
}
