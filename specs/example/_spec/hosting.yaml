openapi: 3.1.0
info:
  title: Example Hosting
  version: "1"
  description: A made-up API. Each kind of object has another of the lifecycles that real APIs have.
servers:
  - url: http://127.0.0.1:8080/v1
security:
  - token: []

paths:
  # The usual: POST, GET, PATCH and DELETE, with numbered pages.
  /projects:
    get:
      operationId: listProjects
      summary: Lists projects.
      parameters:
        - { name: page, in: query, schema: { type: integer } }
        - { name: per_page, in: query, schema: { type: integer } }
        - { name: tier, in: query, description: Lists only this tier., schema: { $ref: "#/components/schemas/Tier" } }
      responses:
        "200":
          description: A page.
          content:
            application/json:
              schema:
                type: object
                properties:
                  projects: { type: array, description: The projects., items: { $ref: "#/components/schemas/Project" } }
                  total_count: { type: integer }
    post:
      operationId: createProject
      requestBody: { $ref: "#/components/requestBodies/Project" }
      responses:
        "201": { $ref: "#/components/responses/Project" }
  /projects/{project_id}:
    parameters: [{ $ref: "#/components/parameters/Project" }]
    get:
      operationId: getProject
      responses:
        "200": { $ref: "#/components/responses/Project" }
    patch:
      operationId: updateProject
      requestBody: { $ref: "#/components/requestBodies/Project" }
      responses:
        "200": { $ref: "#/components/responses/Project" }
    delete:
      operationId: deleteProject
      responses:
        "204": { description: Gone. }

  # An envelope, a status to wait on, a merge patch, and a cursor.
  /projects/{project_id}/servers:
    parameters: [{ $ref: "#/components/parameters/Project" }]
    get:
      operationId: listServers
      parameters:
        - { name: cursor, in: query, schema: { type: string } }
      responses:
        "200":
          description: A page.
          content:
            application/json:
              schema:
                type: object
                properties:
                  servers: { type: array, items: { $ref: "#/components/schemas/Server" } }
                  nextCursor: { type: string }
    post:
      operationId: createServer
      requestBody:
        content:
          application/json:
            schema:
              allOf:
                - $ref: "#/components/schemas/ServerSettings"
                - required: [name, image]
                  properties:
                    image: { type: string, description: The system to install. }
                    rootPassword: { type: string, format: password, description: The first password of root. }
      responses:
        "201":
          description: The new server, and beside it a secret that is shown this once.
          content:
            application/json:
              schema:
                type: object
                properties:
                  server: { $ref: "#/components/schemas/Server" }
                  consoleToken: { type: string, description: Opens the server's console. }
  /projects/{project_id}/servers/{server_id}:
    parameters:
      - $ref: "#/components/parameters/Project"
      - { name: server_id, in: path, required: true, schema: { type: string } }
    get:
      operationId: getServer
      responses:
        "200": { $ref: "#/components/responses/Server" }
    patch:
      operationId: updateServer
      requestBody:
        content:
          application/merge-patch+json:
            schema: { $ref: "#/components/schemas/ServerSettings" }
      responses:
        "200": { $ref: "#/components/responses/Server" }
    delete:
      operationId: deleteServer
      responses:
        "204": { description: Going. }

  # An empty reply with the id in a header, read through a list that goes by offsets, and no update.
  /keys:
    get:
      operationId: listKeys
      parameters:
        - { name: offset, in: query, schema: { type: integer } }
        - { name: limit, in: query, schema: { type: integer } }
      responses:
        "200":
          description: A page.
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/Key" } }
    post:
      operationId: createKey
      requestBody:
        content:
          application/json:
            schema: { $ref: "#/components/schemas/Key" }
      responses:
        "201":
          description: Made.
          headers:
            Location: { schema: { type: string } }
  /keys/{key_id}:
    delete:
      operationId: deleteKey
      parameters:
        - { name: key_id, in: path, required: true, schema: { type: integer } }
      responses:
        "204": { description: Gone. }

  # Made and changed by one PUT, which is only accepted at first, and never deleted.
  /domains/{name}:
    parameters:
      - { name: name, in: path, required: true, description: The domain's name., schema: { type: string } }
    get:
      operationId: getDomain
      responses:
        "200":
          description: The domain.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Domain" }
    put:
      operationId: putDomain
      requestBody:
        content:
          application/json:
            schema: { $ref: "#/components/schemas/Domain" }
      responses:
        "202":
          description: Under way.
          headers:
            Location: { schema: { type: string } }

components:
  securitySchemes:
    token: { type: http, scheme: bearer }
  parameters:
    Project: { name: project_id, in: path, required: true, description: The project's id., schema: { type: string } }
  requestBodies:
    Project:
      content:
        application/json:
          schema: { $ref: "#/components/schemas/Project" }
  responses:
    Project:
      description: The project.
      content:
        application/json:
          schema: { $ref: "#/components/schemas/Project" }
    Server:
      description: The server.
      content:
        application/json:
          schema:
            type: object
            properties:
              server: { $ref: "#/components/schemas/Server" }
  schemas:
    Tier: { type: string, enum: [free, paid], default: free, description: What the project pays for. }
    Project:
      type: object
      description: A home for servers.
      required: [name]
      properties:
        id: { type: string, readOnly: true }
        name: { type: string, pattern: "^[a-z][-a-z0-9]*$", maxLength: 40, description: The project's name. }
        description: { type: string, description: What it is for. }
        tier: { $ref: "#/components/schemas/Tier" }
        backups: { type: boolean, default: true, description: Whether its servers are backed up. }
        deploy_key: { type: string, format: password, readOnly: true, description: Shown only at creation. }
        created_at: { type: string, format: date-time, readOnly: true, description: When it was made. }
    ServerSettings:
      type: object
      properties:
        name: { type: string, description: The server's name. }
        diskBytes: { type: integer, minimum: 1000000000, description: The size of its disk in bytes. }
        labels: { type: object, additionalProperties: { type: string }, description: Labels of your own. }
    Server:
      description: A virtual machine.
      allOf:
        - $ref: "#/components/schemas/ServerSettings"
        - properties:
            id: { type: string }
            image: { type: string }
            status: { type: string, enum: [creating, running, deleting, error], description: How it is doing. }
    Key:
      type: object
      description: An SSH key.
      required: [name, public_key]
      properties:
        id: { type: integer, readOnly: true }
        name: { type: string, description: The key's name. }
        public_key: { type: string, description: The key itself. }
    Domain:
      type: object
      description: A registered domain.
      properties:
        name: { type: string, readOnly: true }
        renew: { type: boolean, description: Whether it is renewed each year. }
        name_servers: { type: array, items: { type: string }, description: Its name servers. }
